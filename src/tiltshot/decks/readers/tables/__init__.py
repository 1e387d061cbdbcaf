"""Reads cards from a table, whether it came from CSV, pasted cells or a workbook.

`sheets` is the entry point. `layouts` decides each column's role, from `headings` or else by `guessing`. Then
`questions` or `categories` reads the rows.
"""
