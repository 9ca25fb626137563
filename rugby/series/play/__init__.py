"""How a series moves on: by its manager's presses, and by the worker."""
