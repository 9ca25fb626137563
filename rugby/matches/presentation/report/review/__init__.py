"""The coach's review and advice, in words and pictures."""
