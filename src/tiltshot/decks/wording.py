"""Recognises wording that matters to a card, such as "all of the above" or "in this picture"."""

import re

_TRUE_AND_FALSE = {"true": "false", "verdadero": "falso", "vrai": "faux", "wahr": "falsch", "prawda": "fałsz"}
_OPPOSITES = {
    "verdadeiro": "falso",
    "vero": "falso",
    "richtig": "falsch",
    "benar": "salah",
    "salah": "benar",
} | _TRUE_AND_FALSE
_OPPOSITES |= {false: true for true, false in _TRUE_AND_FALSE.items()}
_ABOUT_THE_OTHERS = re.compile(
    r"""(all|both|any|none|neither)(\ of)?(\ the)?(\ answers|\ options|\ choices)?\ (above|below|previous)\b.*
    | (all|both)\ of\ (these|them|those|the\ (mentioned|following|listed|answers|options|choices))(\ are\ \w+)?\W*
    | all\ (these|(the\ )?(answers\ |options\ |choices\ )?are\ (correct|right|true))\W*
    | (todas|todos|ninguna|ninguno|nenhuma)\ .{0,30}\b(anteriores|correctas|corretas)\b.*
    | (toutes|aucune)\ (les|ces|des|de\ ces)\ (réponses|propositions)\b.*
    | (alle|alles|keine)\ (der\ )?(oben|obigen|genannten|antworten)\b.*
    | (tutte|nessuna)\ (le|delle)\ (precedenti|risposte)\b.*
    | (wszystkie|żadn[ae])\ (z\ )?(powyższ|wymienion|odpowiedzi).*
    | (alle|geen)\ (van\ )?(de\ )?(bovenstaande|antwoorden)\b.*
    | (alla|alle|inget|ingen)\ (av\ |af\ )?(ovanstående|ovenstående)\b.*
    | (všechny|všetky|žádná|žiadna)\ (z\ )?(výše\ )?(uveden|odpověd|možnost).*
    | (все|всё|усі|всі|ни\ один|ничего)\ (из\ )?(выше)?(перечисленн|ответы|варианты|відповіді|перелічен).*
    | (yukarıdakilerin\ )?(hepsi|hiçbiri)\W*
    | semua\ (jawaban\ )?(di\ atas\ )?(benar|salah)\W*
    | (tất\ cả|cả\ \d)\ .{0,20}(trên|đều\ đúng).*
    | (以上|上述|上記の?)(皆|都|全|すべて|選項|选项).{0,8}
    | (위의?\ )?모두\ (정답|맞다).*
    | جميع\ ما\ (سبق|ذكر).* | כל\ התשובות.* | όλα\ τα\ παραπάνω.*""",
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
    | that\ (tune|song|sound)
    | est[ae]|imagen|foto|figura|cet|cette|ceci|ci-dessous|diese[rs]|bild|abbildung)\b | [图圖]中 | 下[图圖]""",
    re.I | re.X,
)


def opposite_of(answer: str) -> str | None:
    """Returns "False" for "True", and so on in other languages. Returns None for any other answer."""
    opposite = _OPPOSITES.get(answer.strip().casefold())
    return opposite and (opposite.upper() if answer.isupper() else opposite if answer.islower() else opposite.title())


def refers_to_other_choices(answer: str, wrong: tuple[str, ...]) -> bool:
    """Whether an answer is like "all of the above" or "A and C".

    "A and C" does not count if the wrong choices are letters too, or if there are too few of them to have a C.
    """
    if _LETTERS.fullmatch(answer):
        last = max(re.findall(r"\b[a-e]\b", answer.lower()))
        return ord(last) - ord("a") < len(wrong) and any(len(c) > 2 and not _LETTERS.fullmatch(c) for c in wrong)
    return bool(_ABOUT_THE_OTHERS.fullmatch(answer))


def mentions_a_picture(clue: str) -> bool:
    return bool(_NAMES_A_PICTURE.search(clue))


def points_at_something(clue: str) -> bool:
    """Whether a question that came with a picture needs it. A picture that it does not point at is decoration."""
    return bool(_POINTS_AT_SOMETHING.search(clue))


def asks(text: str) -> bool:
    """Whether a text has a question mark, in any script."""
    return "?" in text or (not text.isascii() and ("\uff1f" in text or "\u061f" in text))
