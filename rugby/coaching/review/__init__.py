"""Why a match was won or lost, and how well each side called. `docs/review.md` explains the method."""
