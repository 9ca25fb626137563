"""One module for each of the twelve plays. A play calls the next, or returns it as a `Play` to go to."""
