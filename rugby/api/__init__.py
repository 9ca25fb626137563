"""The JSON API, for bots and for anyone who wants to read matches."""
