"""A finished match as a file, and checking such a file."""
