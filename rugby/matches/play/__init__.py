"""Starting a match, changing it, and reading it from a seat."""
