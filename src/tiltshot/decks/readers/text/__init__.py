"""Readers of the text formats that are neither tables nor JSON."""
