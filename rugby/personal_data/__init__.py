"""Your data: all that the server holds about a manager, in one file. `contents.py` says what goes in it."""
