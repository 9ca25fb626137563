"""How any competition runs: the draw, starting and simulating fixtures, counting results, keeping time.

What starts when is up to the `Scheduler` of its kind.
"""
