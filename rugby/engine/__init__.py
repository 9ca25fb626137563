"""The rules of the game: no Django, no I/O, no wall clock and no randomness but the dice passed in.

Start at `rugby.engine.turn`.
"""
