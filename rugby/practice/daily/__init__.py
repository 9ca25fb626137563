"""The daily challenge: one situation a day, with the same dice and the same rival for everyone."""
