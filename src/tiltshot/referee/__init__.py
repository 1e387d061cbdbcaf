"""Decides whether an answer fits a category, and whether it was said before.

`referee` is the entry point. Everything that depends on a language is under `languages`.
"""
