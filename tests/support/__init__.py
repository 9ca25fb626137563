"""Real servers, databases and browsers for tests. `fixtures.py` has the fixtures."""
