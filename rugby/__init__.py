"""Rugby Sevens, a browser game."""
