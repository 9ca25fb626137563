"""Everything that a manager or a spectator sees of a match, made from a seat's view and the stored turns."""
