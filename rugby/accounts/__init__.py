"""Managers: guests, accounts and signing in."""
