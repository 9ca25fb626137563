"""The numbers of the game: those that its definition fixes, and those of each edition."""
