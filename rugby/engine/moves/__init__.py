"""Pieces of rugby that several plays share, and what players do when the call is left to them."""
