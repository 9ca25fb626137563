"""Clubs and their players: the squad builder, line-ups, prices and roster files."""
