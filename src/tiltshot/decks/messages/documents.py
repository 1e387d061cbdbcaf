"""Messages about documents and typed text."""

ENGLISH = {
    "no_words": "It has no words.",
    "list_title": "It was taken for the title of the list.",
    "aiken_no_choices": "It is not a question followed by choices lettered A, B, C.",
    "aiken_no_answer": 'It has no "ANSWER:" line after its choices.',
    "unmarked_questions": "This looks like questions, but their right answers are not marked in a way that can be "
    'read. Put them in a table, or letter the choices A, B, C and follow them with a line such as "ANSWER: B".',
}
