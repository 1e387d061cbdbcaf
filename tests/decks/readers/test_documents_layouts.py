"""The ways in which people type a quiz."""

import pytest

from tests.decks.helpers import categories, clues, notices, ods_of, ods_rows, read

PERU, SPIDER = "What is the capital of Peru?", "How many legs has a spider?"
CARDS = [(PERU, "Lima", "Quito", "Cusco"), (SPIDER, "Eight", "Six", "Ten")]
# In a layout, P, S and B stand for the questions.
WITH_CHOICES = {
    "bold": "1. {P}\na) Quito\nb) **Lima**\nc) Cusco\n\n2. {S}\n**a) Eight**\nb) Six\nc) Ten",
    "bold bullets": "## {P}\n- Quito\n- **Lima**\n- Cusco\n## {S}\n* Six\n* Ten\n* <b>Eight</b>",
    "coloured": '# 1. {P}\n- Quito\n- <span style="color: green">Lima</span>\n- Cusco\n# 2. {S}\n- <mark>Eight</mark>\n'
    "- Six\n- Ten",
    "star before": "{P}\nA. Quito\n*B. Lima\nC. Cusco\n\n{S}\nA. Six\nB. Ten\n*C. Eight",
    "star after": "1) {P}\na) Quito\nb) Lima *\nc) Cusco\n2) {S}\na) Eight*\nb) Six\nc) Ten",
    "plus": "{P}\n- Quito\n+ Lima\n- Cusco\n\n{S}\n- Six\n- Ten\n+ Eight",
    "boxes": "### Q1. {P}\n\n- [ ] Quito\n- [x] Lima\n- [ ] Cusco\n\n### Q2. {S}\n\n- [X] Eight\n- [ ] Six\n- [ ] Ten",
    "ticks": "1. {P}\n- Quito\n- Lima ✅\n- Cusco\n2. {S}\n- Six ❌\n- Ten ❌\n- Eight ✓ (two more than an insect)",
    "a word": "1. {P}\na) Quito\nb) Lima (correct)\nc) Cusco\n2. {S}\na) Eight [correct]\nb) Six\nc) Ten",
    "answer letter": "{P}\nA) Quito\nB) Lima\nC) Cusco\nAnswer: B\n{S}\nA) Six\nB) Ten\nC) Eight\nAns. (c)",
    "answer text": "{P}\n- Quito\n- Lima\n- Cusco\nRéponse : Lima\n\n{S}\n- Six\n- Ten\n- Eight\nОтвет: eight.",
    "answer with both": "1. {P}\na) Quito\nb) Lima\nc) Cusco\n\n**Answer: b) Lima**\n\n2. {S}\na) Eight\nb) Six\n"
    "c) Ten\n\n> Answer:\n> a) Eight",
    "bare letter": "{P}\na.Quito\nb.Lima\nc.Cusco\nb\n{S}\na.Six\nb.Ten\nc.Eight\nc",
    "letters without stops": "1. {P}\nA Quito\nB Lima\nC Cusco\nAnswer: B\n2. {S}\nA Eight\nB Six\nC Ten\nAnswer: A",
    "Cyrillic letters": "1. {P}\nа) Quito\nб) Lima\nв) Cusco\nОтвет: б\n2. {S}\nа) Six\nб) Ten\nв) Eight\nОтвет: в",
    "numbered choices": "1. {P}\n   1. Quito\n   2. Lima\n   3. Cusco\nAnswer: 2\n2. {S}\n   1. Eight\n   1. Six\n"
    "   1. Ten\nAnswer: 1",
    "numbered choices at the margin": "{P}\n1) Quito\n2) Lima\n3) Cusco\nAnswer: 2\n\n{S}\n1) Six\n2) Ten\n3) Eight ✓",
    "bulleted questions": "- {P}\n  - Quito\n  - **Lima**\n  - Cusco\n- {S}\n  - **Eight**\n  - Six\n  - Ten",
    "one line": "1. {P} a) Quito b) Lima c) Cusco Answer: b\n2. {S}\nA. Six    B. Ten    *C. Eight",
    "tabs from a word processor": "1.\t{P}\na)\tQuito\nb)\tLima*\nc)\tCusco\n2.\t{S}\na)\tEight*\nb)\tSix\nc)\tTen",
    "no labels": "{P}\nQuito\nLima\nCusco\nAnswer: Lima\n\n{S}\nSix\nTen\nEight\nAnswer: Eight",
    "folded": "### 1. {P}\n- A. Quito\n- B. Lima\n- C. Cusco\n<details><summary>Show</summary>\n\n#### B\n</details>\n"
    "\n### 2. {S}\n- A. Eight\n- B. Six\n- C. Ten\n<details><summary>Show</summary>Answer: A</details>",
    "admonition": '1. {P}\na) Quito\nb) Lima\nc) Cusco\n\n??? note "Show"\n    **B**\n\n2. {S}\na) Eight\nb) Six\n'
    'c) Ten\n\n??? note "Show"\n    A',
    "front matter and comments": "---\ntitle: Mine\n---\n<!-- c -->\n## {P}\n- [ ] Quito\n- [x] Lima\n- [ ] Cusco\n"
    "## {S}\n- [x] Eight\n- [ ] Six\n- [ ] Ten",
}
UNMARKED = f"1. {PERU}\na) Quito\nb) Lima\nc) Cusco\n\n2. {SPIDER}\na) Six\nb) Ten\nc) Eight\n\n"
KEYS = [
    "Answers\n1. B\n2. C",
    "## Answer key\n\n1. **B** · 2. **C**",
    "Risposte: 1-b, 2-c",
    "1-2 BC",
    "Megfejtés\n1. Lima\n2. Eight",
    "Answers\n2) c\n1) b) Lima",
    "## Key\n\n| No. | Answer |\n|---|---|\n| 1 | B |\n| 2 | C |",
    "## Key\n\n| Question | 1 | 2 |\n|---|---|---|\n| Answer | b | c |",
    "## Answers\n\n1. B\n2. C\n\n## 9. Further reading",
]
BEES = "What do bees make?"
PUB_QUIZZES = {
    "labelled": "Q: {P}\nA: Lima\n\nQ: {S}\nA: Eight\n\nQ: {B}\nA: Honey",
    "labelled on one line": "{P} Answer: Lima\n{S} Answer: Eight\n{B} Answer: Honey",
    "labelled with letters": "1. {P}\nAnswer: B) Lima\n2. {S}\nAnswer: A) Eight\n3. {B}\nAnswer:\nHoney",
    "after the question": "1. {P} Lima\n2. {S} - Eight\n3. {B} Honey",
    "in brackets": "1. {P} (Lima)\n2. {S} (Eight)\n3. {B} (Honey)",
    "in bold": "1. {P} **Lima**\n2. {S} **Eight**\n3. {B} **Honey**",
    "beneath": "{P}\nLima\n\n{S}\nEight\n\n{B}\nHoney",
    "as a bullet": "1. {P}\n   - Lima\n2. {S}\n   - **B) Eight**\n3. {B}\n   - Honey",
    "another language's label": "1. {P}\nJibu: Lima\n2. {S}\nJibu: Eight\n3. {B}\nJibu: Honey",
    "folded": "<details><summary>{P}</summary>Lima</details>\n<details><summary>{S}</summary>Eight</details>\n"
    "<details><summary>{B}</summary>Honey</details>",
    "key": "1. {P}\n2. {S}\n3. {B}\n\nAnswers\n1. Lima\n2. Eight\n3. Honey",
    "key with no title": "1. {P}\n2. {S}\n3. {B}\n\n1. Lima\n2. Eight\n3. Honey",
    "a key to each round": "Round 1\n1. {P}\n2. {S}\n\nAnswers\n1. Lima\n2. Eight\n\n"
    "Round 2\n1. {B}\n\nAnswers\n1. Honey",
}


@pytest.mark.parametrize("layout", WITH_CHOICES)
def test_a_plain_quiz_is_read_exactly_with_no_notices(layout):
    text = WITH_CHOICES[layout].format(P=PERU, S=SPIDER)
    assert clues(text) == CARDS
    assert notices(text) == []


@pytest.mark.parametrize("key", KEYS)
def test_a_key_at_the_end_gives_the_answers(key):
    assert clues(UNMARKED + key) == CARDS


@pytest.mark.parametrize("layout", PUB_QUIZZES)
def test_a_pub_quiz_is_given_wrong_choices(layout):
    text = PUB_QUIZZES[layout].format(P=PERU, S=SPIDER, B=BEES)
    assert [card[:2] for card in clues(text)] == [(PERU, "Lima"), (SPIDER, "Eight"), (BEES, "Honey")]
    assert "invented_choices" in [code for _, code in notices(text)]


def test_a_key_of_words_may_have_a_single_letter_in_it():
    text = f"1. {PERU}\n2. Which vitamin is in limes?\n3. {BEES}\n\nAnswers\n1. Lima\n2. C\n3. Honey"
    assert [card[1] for card in clues(text)] == ["Lima", "C", "Honey"]


def test_a_quiz_that_is_printed_again_with_its_answers_is_read_once():
    reading = read(UNMARKED + "Answers\n\n" + UNMARKED.replace("Lima", "Lima ✓").replace("Eight", "Eight ✓"))
    assert [card.answer for card in reading.deck.clues] == ["Lima", "Eight"]
    assert reading.skipped == ()


def test_choices_in_two_columns_keep_their_letters():
    assert clues(f"1. {PERU}\nA. Quito\tC. Cusco\nB. Lima\tD. Ica\nAnswer: B") == [(*CARDS[0], "Ica")]


def test_a_letter_in_the_gap_of_a_chinese_question_is_its_answer():
    assert clues("1、蜜蜂酿造（B）\nA、牛奶\nB、蜂蜜") == [("蜜蜂酿造（ ）", "蜂蜜", "牛奶")]


def test_wrapped_lines_are_joined():
    text = "1. Which river runs\nthrough Cairo?\na) The one that is\n   called the Nile\nb) The one that is\n"
    text += "   called the Rhine\nAnswer: a"
    assert clues(text) == [
        ("Which river runs through Cairo?", "The one that is called the Nile", "The one that is called the Rhine")
    ]


def test_code_keeps_its_lines_and_indents():
    text = "## 1. What is printed?\n```python\nif x:\n    print(2*3*4)\n```\n- [x] `24`\n- [ ] __init__"
    assert clues(text) == [("What is printed?\nif x:\n    print(2*3*4)", "24", "__init__")]


def test_superscripts_and_entities_survive():
    assert clues("## Is 5<sup>2</sup> &lt; 30?\n- [x] Yes\n- [ ] No") == [("Is 5² < 30?", "Yes", "No")]


def test_statements_before_the_choices_are_part_of_the_question():
    text = "1. Which are true?\n- Ice floats\n- Lead floats\na) The first\nb) The second\nAnswer: a"
    assert clues(text) == [("Which are true?\n- Ice floats\n- Lead floats", "The first", "The second")]


def test_a_score_above_a_question_is_no_part_of_it():
    assert clues(f"Points: 2\n{PERU}\na) Quito\n*b) Lima\nc) Cusco") == CARDS[:1]


@pytest.mark.parametrize(
    "ending",
    ["Answer: b\nExplanation: It is on the coast.", "Answer: b - It is on the coast.", "b\nIt is on the coast."],
)
def test_an_explanation_is_kept(ending):
    assert read(f"1. {PERU}\na) Quito\nb) Lima\n{ending}").deck.clues[0].explanation == "It is on the coast."


def test_the_text_after_a_key_explains_no_answer():
    reading = read(UNMARKED + "Answers\n1. B\n2. C\n\nThanks for playing.")
    assert [card.explanation for card in reading.deck.clues] == ["", ""]
    assert [notice.reason.code for notice in reading.notices] == ["unused_text"]


def test_a_markdown_table_among_text_is_read_by_its_columns():
    text = f"# Mine\n\n| Question | Answer | Wrong 1 |\n|---|---|---|\n| {PERU} | Lima | Quito |\n| {SPIDER} | 8 | 6 |"
    assert clues(text) == [(PERU, "Lima", "Quito"), (SPIDER, "8", "6")]


def test_short_lines_are_categories():
    assert categories("Fruit: apple, pear\nRivers\nThings that fly") == {
        "Fruit": ["apple", "pear"],
        "Rivers": [],
        "Things that fly": [],
    }


@pytest.mark.parametrize("line", ["{} ({})", "{} - {}"])
def test_a_pub_quiz_needs_no_question_marks(line):
    facts = {"Name the capital city of Peru": "Lima", "Name the longest river in Egypt": "Nile"}
    text = "\n".join(f"{n}. {line.format(*fact)}" for n, fact in enumerate(facts.items(), 1))
    assert [card[:2] for card in clues(text)] == list(facts.items())


def test_a_choice_may_be_a_block_of_code():
    text = "## Which one loops?\n- [x]\n```\nwhile x:\n    pass\n```\n- [ ]\n```\nif x:\n    pass\n```"
    assert clues(text) == [("Which one loops?", "while x:\n    pass", "if x:\n    pass")]


def test_an_underlined_title_names_the_deck():
    assert read(f"Far away.\n===\n\n{UNMARKED}1-B 2-C").deck.name == "Far away."


def test_a_quiz_may_be_typed_down_one_column_of_a_sheet():
    rows = [[line] for line in f"{UNMARKED}Answers\n1. B\n2. C".split("\n")]
    assert clues(ods_of(ods_rows(rows))) == CARDS


@pytest.mark.parametrize("titles", [("Round 1", "Round 2"), ("Parte 1: Lugares", "Parte 2"), ("Places", "Animals")])
@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
@pytest.mark.parametrize("gap", ["", "\n"])
def test_a_key_answers_each_round_by_its_title_and_no_title_is_an_explanation(titles, order, gap):
    rounds = [
        f"1. {PERU}\nA) Quito\nB) Lima\n2. Which is a river?\nA) Nile\nB) Etna\n",
        f"1. {SPIDER}\nA) Eight\nB) Six\n2. Which is a bird?\nA) Bat\nB) Wren\n",
    ]
    keys = ["1. B\n2. A\n", "1. A\n2. B\n"]
    text = gap.join(f"{titles[n]}\n{rounds[n]}" for n in (0, 1))
    text += "\nAnswers\n" + gap.join(f"{titles[n]}\n{keys[n]}" for n in order)
    assert [(clue.answer, clue.explanation) for clue in read(text).deck.clues] == [
        (answer, "") for answer in ("Lima", "Nile", "Eight", "Wren")
    ]


def test_a_statement_may_end_with_true_or_false():
    text = "True or false?\n1. The sun is a star. True\n2. Bats are birds - FALSE\n3. Ice floats. (True)"
    assert clues(text) == [
        ("The sun is a star.", "True", "False"),
        ("Bats are birds", "FALSE", "TRUE"),
        ("Ice floats.", "True", "False"),
    ]


def test_an_arrow_may_point_at_the_right_choice():
    assert clues(f"1. {PERU}\na) Quito\nb) Lima <-- correct\nc) Cusco") == CARDS[:1]


def test_a_note_about_what_else_to_accept_is_no_part_of_the_choice():
    text = f"Q: {PERU}\nA: Lima\nQ: {SPIDER}\nA: Eight (accept 8)\nQ: Which is the red planet?\nA: Mars"
    spider = read(text).deck.clues[1]
    assert (spider.answer, spider.explanation) == ("Eight", "(accept 8)")
