"""Reads quizzes in JSON. `json_quiz` is the entry point.

`decoding` gives the documents, and `finding` the lists of questions in them, which it knows by their `signs`. Three
known tools have a module each. For any other, `records` gives each question's fields, and `tabulating` makes a table
of them with help from `choices` and `keys`. `names` says what a field's name means.
"""
