"""Reads quizzes in JSON. `json_quiz` is the entry point, and `finding` finds the lists of questions.

The files of three known tools have a module each. For any other, `records` makes a table, with help from `choices`.
"""
