"""One module for each of the twelve plays. Each returns the play to go to next."""
