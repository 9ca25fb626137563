"""A lasting, link-only page for a group of friends. Start at `membership.py` and `overview.py`."""
