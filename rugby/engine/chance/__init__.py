"""Contests, which are what the dice are rolled on."""
