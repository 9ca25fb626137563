"""A series' pages. Anyone with its address can follow it; only its manager can play it."""
