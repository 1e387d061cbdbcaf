"""Reads quizzes that were written as documents: DOCX, Markdown and plain text.

A front end (`docx`, `typed_text`) turns its container into `lines`. From there on, all documents are read alike:
`items` finds each line's label, `entries` groups the items into questions, `keys` hands out the answers that are
listed apart, and `choice_questions` and `open_questions` settle what is right. `quiz` runs those steps.
"""
