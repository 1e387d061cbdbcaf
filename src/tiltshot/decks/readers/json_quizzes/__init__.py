"""Readers of the JSON that quiz tools export. `json_quiz` finds the questions and chooses the tool's module."""
