"""What every kind of competition shows: tables, brackets, fixtures, scorers and places."""
