"""The WebSocket between a device and its room."""
