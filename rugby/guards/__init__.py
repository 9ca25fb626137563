"""Checks on requests and forms, and rate limits. Every other app may import it."""
