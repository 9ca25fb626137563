"""A lasting, link-only page for a group of friends. Start at `membership.py` and `board.py`."""
