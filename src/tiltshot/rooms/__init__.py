"""A room: `model` has its pure rules, and `runtime` keeps it running, saved and shown."""
