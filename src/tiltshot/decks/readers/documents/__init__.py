"""Reads quizzes that were written as documents: DOCX, Markdown and plain text.

`docx`, `markdown` and `plain_text` turn a file into `lines`. From there on all documents are read alike, and `quiz`
runs the steps. docs/develop/documents.md describes them.
"""
