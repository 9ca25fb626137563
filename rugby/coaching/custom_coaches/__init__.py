"""Coaches written against `rugby.coach`: what they are shown, and how they are loaded and run."""
