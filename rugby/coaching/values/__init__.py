"""What a call is worth: one model for the computer, the win bar and the review. Start at `payoff_matrix`."""
