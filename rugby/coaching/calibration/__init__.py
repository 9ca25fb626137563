"""Measuring the game by simulation: whether it looks like real sevens, and is worth playing."""
