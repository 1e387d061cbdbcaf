"""Recognises questions that cannot be cards from their wording, such as "all of the above" or "in this picture"."""

import re

_TRUE_OR_FALSE = re.compile(r"true|false|t|f|verdadero|verdadeiro|falso|vrai|faux|wahr|richtig|falsch|vero", re.I)
_ABOUT_THE_OTHERS = re.compile(
    r"""(all|both|any|none|neither)(\ of)?(\ the)?(\ answers|\ options|\ choices)?\ (above|below|previous)\b.*
    | (all|both)\ of\ (these|them|those|the\ (mentioned|following|listed|answers|options|choices))(\ are\ \w+)?\W*
    | all\ (these|(the\ )?(answers\ |options\ |choices\ )?are\ (correct|right|true))\W*
    | (todas|todos|ninguna|ninguno|nenhuma)\ .{0,30}\b(anteriores|correctas|corretas)\b.*
    | (toutes|aucune)\ (les|ces|des|de\ ces)\ (réponses|propositions)\b.*
    | (alle|alles|keine)\ (der\ )?(oben|obigen|genannten|antworten)\b.*
    | tutte\ le\ (precedenti|risposte)\b.*""",
    re.I | re.X,
)
_LETTERS = re.compile(
    r"(both |only |options |answers )?\(?[a-e]\)?((, ?| and |, and | ?& ?| y | et | und )\(?[a-e]\)?)+"
    r"( only| are correct)?\.?",
    re.I,
)
_PICTURE = r"(picture|image|photo|photograph|diagram|figure|graph|chart|map|video|clip|drawing|illustration)s?"
_NAMES_A_PICTURE = re.compile(
    rf"""\b(?:(in|on|at|from)\ this\ (picture|image|photo|photograph|diagram|graph)\b
    | the\ {_PICTURE}\ (above|below|shown)(?!\ (the|a|an|your|in|on)\b)\b
    | (shown|pictured)\ (here\b|in\ the\ (picture|image|photo|diagram|figure)\b))""",
    re.I | re.X,
)
_POINTS_AT_SOMETHING = re.compile(
    rf"""\b(this|(?<!of\ )these|shown|pictured|here|(the|following)\ {_PICTURE}|(above|below)(?=[?.,:]|$)
    | est[ae]|imagen|foto|figura|cet|cette|ceci|ci-dessous|diese[rs]|bild|abbildung)\b""",
    re.I | re.X,
)


def is_true_or_false(choices: tuple[str, ...]) -> bool:
    return len(choices) == 2 and all(map(_TRUE_OR_FALSE.fullmatch, choices))


def refers_to_other_choices(answer: str, wrong: tuple[str, ...]) -> bool:
    """Whether an answer is like "all of the above" or "A and C".

    "A and C" is allowed if the wrong choices are letters too, as in a question about vitamins.
    """
    if _LETTERS.fullmatch(answer):
        return any(len(choice) > 2 and not _LETTERS.fullmatch(choice) for choice in wrong)
    return bool(_ABOUT_THE_OTHERS.fullmatch(answer))


def needs_picture(clue: str, illustrated: bool) -> bool:
    """Whether a question's words refer to a picture. A picture that they do not refer to is only decoration.

    If the question came with a picture, a vaguer word such as "this" is enough.
    """
    return bool((_POINTS_AT_SOMETHING if illustrated else _NAMES_A_PICTURE).search(clue))
