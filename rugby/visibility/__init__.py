"""Who may be shown that a club, a competition or a match exists. `rules.py` decides it for the whole site."""
