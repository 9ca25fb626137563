"""Changes to a stored series, by its manager's actions and by the worker."""
