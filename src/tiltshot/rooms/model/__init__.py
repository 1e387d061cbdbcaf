"""A room's seats, host, lobby and views, as pure functions."""
