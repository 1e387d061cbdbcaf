"""`tiltshot serve`: its flags, and everything that the process does around the server."""
