"""Challenges, matches and the sockets that play them. `docs/architecture.md` is the map."""
