"""The rules of the game: no Django, no I/O, no wall clock and no randomness but the dice passed in.

Start at `rugby.engine.turn`.
"""

# Raise this with any change that would make the same seed and calls play out differently.
RULES_VERSION = 1
