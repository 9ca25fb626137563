"""The result and the report of a finished match."""
