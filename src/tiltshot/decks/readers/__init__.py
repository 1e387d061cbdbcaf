"""A reader for each file format. A reader reports what it found and where, and `check_card` then validates it."""
