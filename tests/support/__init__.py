"""Real servers, databases and browsers for tests. `docs/development.md` lists the fixtures."""
