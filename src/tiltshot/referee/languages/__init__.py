"""What the referee knows about each language, in one package a language."""
