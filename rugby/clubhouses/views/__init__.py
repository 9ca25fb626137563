"""The pages and buttons of a clubhouse."""
