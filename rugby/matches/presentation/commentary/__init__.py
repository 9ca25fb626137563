"""A match told in words, turn by turn."""
