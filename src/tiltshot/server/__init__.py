"""Puts the routes together, and listens."""
