"""Lessons: a few calls from a set position, each of which is judged. `catalogue.py` has them all."""
