"""Faces for players and crests for clubs. Templates get them by `{% load artwork %}`."""
