"""Lessons and the daily challenge: matches that start from a position, against a rival who is known."""
