"""Telling a manager something, on whatever page they have open or open next. Start at `sending.py`."""
