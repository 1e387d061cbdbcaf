"""Voice mode, which hears spoken answers on the server's own machine."""
