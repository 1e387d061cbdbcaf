"""Loads rooms, applies their commands, runs their timers, saves them and shows them."""
