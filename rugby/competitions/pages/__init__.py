"""A tournament's or a league's own page, and the socket that keeps its sections up to date."""
