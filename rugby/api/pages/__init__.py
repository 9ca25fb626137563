"""The pages for people who write bots: their tokens, and the reference."""
