"""Tournaments and leagues, and the entrants, fixtures and tables that the World Series shares with them."""
