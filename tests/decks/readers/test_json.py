import json

import pytest

from tests.decks.containers import JSON_QUIZZES
from tests.decks.helpers import clues, read, skipped
from tiltshot.decks.cards import Clue
from tiltshot.decks.errors import AmbiguousColumns, Unreadable

QUIZ = [("Which barks?", ["Dog", "Cat", "Cow"], 0), ("What do bees make?", ["Milk", "Silk", "Honey"], 2)]
CARDS = [("Which barks?", "Dog", "Cat", "Cow"), ("What do bees make?", "Honey", "Milk", "Silk")]


def others(choices, right):
    return [text for n, text in enumerate(choices) if n != right]


def objects(choices, right, make):
    return [make(n, text, n == right) for n, text in enumerate(choices)]


RECORDS = {
    "text": lambda q, c, r: {"question": q, "options": c, "answer": c[r]},
    "from 0": lambda q, c, r: {"id": r, "questionText": q, "choices": c, "correctAnswer": r},
    "from 1": lambda q, c, r: {"question": q, "answers": c, "solution": r + 1, "time": 20},
    "letter": lambda q, c, r: {"title": q, "options": c, "answer": "ABC"[r]},
    "key in a list": lambda q, c, r: {"q": q, "a": c, "correct": [r]},
    "tags": lambda q, c, r: {"tags": ["farm", "easy"], "question": q, "answers": c, "answer": r},
    "unknown language": lambda q, c, r: {"swali": q, "lebo": ["x", "y"], "chaguzi": c, "sahihi": c[r]},
    "unknown language, index": lambda q, c, r: {"swali": q, "chaguzi": c, "sahihi": r},
    "unknown wrong": lambda q, c, r: {"soru": q, "dogru": c[r], "yanlışlar": others(c, r)},
    "wrong": lambda q, c, r: {"question": {"text": q}, "correctAnswer": c[r], "incorrectAnswers": others(c, r)},
    "nested wrong": lambda q, c, r: {"question": q, "answers": {"correct": c[r], "wrong": others(c, r)}},
    "lettered": lambda q, c, r: {"pregunta": q, "opciones": dict(zip("abc", c, strict=True)), "correcta": "abc"[r]},
    "named": lambda q, c, r: {"question": q, "options": dict(zip("xyz", c, strict=True)), "answer": "xyz"[r]},
    "fields": lambda q, c, r: {"title": q, **{f"answer_{n}": t for n, t in enumerate(c, 1)}, "right_answer": c[r]},
    "flags": lambda q, c, r: {"text": q, "answers": objects(c, r, lambda n, t, ok: {"text": t, "is_correct": ok})},
    "unknown flags": lambda q, c, r: {"swali": q, "majibu": objects(c, r, lambda n, t, ok: {"jibu": t, "kweli": ok})},
    "wrong flags": lambda q, c, r: {"q": q, "options": objects(c, r, lambda n, t, ok: {"t": t, "isWrong": not ok})},
    "scores": lambda q, c, r: {"q": q, "options": objects(c, r, lambda n, t, ok: {"id": n, "t": t, "score": 5 * ok})},
    "yes and no": lambda q, c, r: {
        "question": q,
        "choices": objects(c, r, lambda n, t, ok: {"answer": t, "correct": "yes" if ok else "no"}),
    },
    "pairs": lambda q, c, r: {"question": q, "answers": objects(c, r, lambda n, t, ok: [t, ok])},
    "text to flag": lambda q, c, r: {"question": q, "answers": {t: n == r for n, t in enumerate(c)}},
    "flags beside": lambda q, c, r: {"question": q, "options": c, "correct": [n == r for n in range(3)]},
    "ids": lambda q, c, r: {
        "question": q,
        "options": objects(c, r, lambda n, t, ok: {"id": 3 - n, "label": t}),
        "correctOptionId": 3 - r,
    },
    "values": lambda q, c, r: {
        "question": q,
        "options": objects(c, r, lambda n, t, ok: {"text": t, "value": f"long_name_{n}"}),
        "correct": [f"long_name_{r}"],
    },
    "stem": lambda q, c, r: {
        "question": {"stem": q, "choices": objects(c, r, lambda n, t, ok: {"label": "ABC"[n], "text": t})},
        "answerKey": "ABC"[r],
    },
    "letters for names": lambda q, c, r: {"f": q, "k": c, "a": r + 1},
    "objects in fields": lambda q, c, r: {
        "q": q,
        **{"abc"[n]: {"answer": t, "right": n == r} for n, t in enumerate(c)},
    },
    "ids through the file": lambda q, c, r: {
        "question": q,
        "options": objects(c, r, lambda n, t, ok: {"id": 1 + n + 5 * r, "caption": t}),
        "answer": 1 + 6 * r,
    },
    "index beside ids": lambda q, c, r: {
        "question": q,
        "options": objects(c, r, lambda n, t, ok: {"id": n + 1, "text": t}),
        "correctIndex": r,
    },
    "labelled flags beside": lambda q, c, r: {
        "question": q,
        "answers": {f"answer_{label}": text for label, text in zip("abc", c, strict=True)},
        "correct_answers": {f"answer_{label}_correct": str(n == r).lower() for n, label in enumerate("abc")},
    },
    "two languages": lambda q, c, r: {"question": {"en": q, "fr": "Quoi ?"}, "options": c, "answer": r},
    "row": lambda q, c, r: [q, *c, r],
    "row with a list": lambda q, c, r: [q, c, c[r]],
    "row, right first": lambda q, c, r: [q, c[r], *others(c, r)],
}
WRAPPERS = {
    "list": json.dumps,
    "nested": lambda records: json.dumps({"data": {"title": "Farm", "authors": ["x", "y"], "items": records}}),
    "rounds": lambda records: json.dumps([{"name": "Ready?", "maswali": [record]} for record in records]),
    "script": lambda records: f"// Ours\nconst questions = {json.dumps(records)};",
    "quoted in a script": lambda records: f"data = '{json.dumps(records)}';",
    "commas and comments": lambda records: "[" + "".join(f'{json.dumps(r)}, // The "next\n' for r in records) + "]",
    "lines": lambda records: "\n".join(map(json.dumps, records)),
}


@pytest.mark.parametrize("wrapper", WRAPPERS)
@pytest.mark.parametrize("shape", RECORDS)
def test_any_list_of_questions_is_read_as_a_table(shape, wrapper):
    file = WRAPPERS[wrapper]([RECORDS[shape](*question) for question in QUIZ])
    assert (clues(file), read(file).format, skipped(file)) == (CARDS, "JSON", {})
    assert read(file).tables


@pytest.mark.parametrize(
    "document",
    [
        {"quiz": {f"q{r}": {"question": q, "options": c, "answer": c[r]} for q, c, r in QUIZ}},
        {q: {"options": c, "answer": r} for q, c, r in QUIZ},
        {"ques": [q for q, _, _ in QUIZ], "choices": [c for _, c, _ in QUIZ], "ans": [r + 1 for _, _, r in QUIZ]},
        {"one": [RECORDS["text"](*QUIZ[0])], "two": [RECORDS["flags"](*QUIZ[1])]},
        [["Question", "A", "B", "C", "Answer"], *([q, *c, r] for q, c, r in QUIZ)],
    ],
)
def test_questions_may_be_mapped_or_in_several_lists(document):
    assert clues(json.dumps(document)) == CARDS


@pytest.mark.parametrize("writer", JSON_QUIZZES)
def test_code_and_two_choices_survive(writer):
    cards = (Clue("What is printed?\nif x:\n    print(1)", "one", ("two",)), Clue("Sky?", "blue", ("red", "green")))
    assert read(JSON_QUIZZES[writer](cards)).deck.clues == cards


def test_a_mapping_of_questions_to_answers_is_flash_cards():
    pairs = {"Barks?": "Dog", "Purrs?": "Cat", "Moos?": "Cow"}
    assert [card[:2] for card in clues(json.dumps(pairs))] == list(pairs.items())
    assert clues(json.dumps({"title": "Farm", "questions": pairs})) == clues(json.dumps(pairs))
    records = [{"question": q, "answer": a, "lebo": ["farm", "pets"]} for q, a in pairs.items()]
    assert {choice for card in clues(json.dumps(records)) for choice in card[1:]} == set(pairs.values())


@pytest.mark.parametrize(
    ("choices", "key", "code"), [(["x", "y", "z"], 1, "from_0_or_1"), (["2", "7", "1"], 1, "text_or_number")]
)
def test_a_key_with_two_readings_is_asked_about(choices, key, code):
    file = json.dumps({"subject": "Ours", "questions": [{"question": "Which?", "answers": choices, "solution": key}]})
    with pytest.raises(AmbiguousColumns) as asked:
        read(file)
    assert asked.value.code in (code, "from_0_or_1")
    assert clues(file, "question,choice,choice,choice,index")[0][1] == choices[1]


def test_flags_and_a_key_that_disagree_are_asked_about():
    with pytest.raises(AmbiguousColumns):
        read(json.dumps([RECORDS["flags"](q, c, r) | {"answer": c[1]} for q, c, r in QUIZ]))


def test_a_flag_with_an_unknown_name_is_a_notice():
    reading = read(json.dumps([RECORDS["unknown flags"](*question) for question in QUIZ]))
    assert "taken_for_flag" in [notice.reason.code for notice in reading.notices]


def test_every_item_is_accounted_for():
    records = [RECORDS["from 0"](*question) for question in QUIZ]
    records += [{"questionText": "Cows fly.", "correctAnswer": False}, "The end"]
    records += [{"questionText": "Which two?", "choices": ["x", "y", "z"], "correctAnswer": [0, 1]}]
    assert clues(json.dumps(records)) == [*CARDS, ("Cows fly.", "False", "True")]
    assert sorted(skipped(json.dumps(records))) == ["question 4", "question 5"]


@pytest.mark.parametrize(
    "document",
    [
        {"name": "app", "version": "1.0", "files": ["lib", "bin"], "scripts": {"test": "x", "build": "y"}},
        [{"title": "Week 1", "docUrl": "https://example.org/?a", "gitUrl": "https://example.org/b"}] * 3,
        {"greeting": "Hello", "farewell": "Goodbye", "confirm": "Are you sure?"} | {f"m{n}": "Hi" for n in range(70)},
        {"coins": [{"code": "AAA", "name": "Crown", "numeric": 1}, {"code": "BBB", "name": "Mark", "numeric": 2}]},
    ],
)
def test_json_that_is_no_quiz_is_refused(document):
    with pytest.raises(Unreadable, match="no questions"):
        read(json.dumps(document))


def notices(document):
    return {notice.reason.code: notice.reason.values for notice in read(json.dumps(document)).notices}


@pytest.mark.parametrize("ids", [(1, 2, 3), (2, 3, 1)])
def test_a_number_that_could_be_an_id_or_a_place_is_asked_about(ids):
    options = [{"id": id, "text": text} for id, text in zip(ids, QUIZ[0][1], strict=True)]
    with pytest.raises(AmbiguousColumns):
        read(json.dumps([{"question": "Which purrs?", "options": options, "answer": 1}]))


def test_an_id_that_no_choice_has_is_not_read_as_a_place():
    records = [RECORDS["values"](*question) for question in QUIZ]
    file = json.dumps([*records, records[0] | {"question": "Which purrs?", "correct": "b"}])
    assert (clues(file), list(skipped(file))) == (CARDS, ["question 3"])


def test_flags_in_another_order_than_their_choices_are_not_counted_off():
    record = {"question": "Which barks?", "options": {"a": "Dog", "b": "Cat"}, "correct": {"b": False, "a": True}}
    with pytest.raises(AmbiguousColumns):
        read(json.dumps([record]))


def test_a_key_of_0_and_1_beside_two_choices_is_not_taken_for_flags():
    file = json.dumps([{"question": "Which are pets?", "options": ["Dog", "Cat"], "correct": [0, 1]}])
    assert (clues(file), list(skipped(file))) == ([], ["question 1"])


def test_questions_of_a_rarer_kind_do_not_hide_the_others():
    records = [RECORDS["nested wrong"](*question) for question in QUIZ]
    records.append({"question": "Put these in order.", "answers": {"1": "Egg", "2": "Chick"}})
    assert (clues(json.dumps(records)), list(skipped(json.dumps(records)))) == (CARDS, ["question 3"])


def test_a_record_with_no_part_of_a_card_is_skipped():
    records = [*(RECORDS["text"](*question) for question in QUIZ), {"highScore": 7}]
    assert list(skipped(json.dumps(records))) == ["question 3"]


def test_a_choice_that_asks_is_still_a_choice():
    record = RECORDS["unknown flags"]("What did she say?", ["Why?", "Who?"], 1)
    assert clues(json.dumps([record])) == [("What did she say?", "Who?", "Why?")]


def test_commas_and_slashes_within_text_survive():
    record = RECORDS["text"]("Which starts a comment?", ["// a", "[1,]", '",}'], 0)
    assert clues(json.dumps([record])) == [("Which starts a comment?", "// a", "[1,]", '",}')]


def test_unused_parts_of_choices_and_decoded_entities_are_notices():
    options = [{"id": 7, "text": "Dog", "correct": True, "feedback": "Yes."}, {"id": 8, "text": "Cat"}]
    found = notices([{"question": "Who says &quot;woof&quot;?", "options": options}])
    assert found == {"unused_parts": {"names": "feedback"}, "entities_decoded": {}}


def test_deep_nesting_is_refused():
    with pytest.raises(Unreadable) as refused:
        read("[" * 100_000)
    assert refused.value.code == "too_deep"


@pytest.mark.parametrize("document", [{f"k{n}": n for n in range(40_001)}, [{}] * 40_001])
def test_too_many_names_or_items_are_refused(document):
    with pytest.raises(Unreadable) as refused:
        read(json.dumps(document))
    assert refused.value.code == "too_many_entries"
