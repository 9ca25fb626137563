"""Roster files. Bytes become rows (`files`), rows a roster (`reading`), and a roster changes (`plan`)."""
