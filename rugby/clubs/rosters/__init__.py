"""Roster files. Bytes become a table (`files`), a table a roster (`reading`), a roster changes (`plan`)."""
