"""The speech recogniser. It needs the voice extra, and runs in the worker process."""
