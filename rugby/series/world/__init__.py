"""The rules of the World Series. They use no Django, clock or English, and all randomness is passed in.

Each step takes a club or the world and returns a new one, with a record of what changed and why.
`simulation.py` calls them all in order: start there. `numbers.py` holds every number.
"""
