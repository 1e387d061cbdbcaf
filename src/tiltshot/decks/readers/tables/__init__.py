"""Reads cards from a table, whether it came from CSV, pasted cells, a workbook, a document or JSON.

`sheets` is the entry point, and `sections` finds the headers. `headed` decides each column's role from the `headings`,
and `unheaded` from the cells alone. Both leave it to `key_readings` to say which readings of an answer key fit the
whole table. Then `questions` or `categories` reads the rows.
"""
