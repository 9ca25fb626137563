"""The pages of Play my game plan, and the questions that it shares with a league's game plan."""
