"""A league: home and away over weeks, in rounds with a deadline. `docs/guide/leagues.md` has its rules."""
