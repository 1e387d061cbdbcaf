import pickle

import pytest

from tests.decks.helpers import categories, clues, read, skipped
from tiltshot.decks.errors import AmbiguousColumns, Unreadable

CAPITALS = [("Capital of Peru?", "Lima", "Quito", "Cusco"), ("Capital of Mali?", "Bamako", "Dakar", "Niamey")]
BY_LETTER = "Capital of Peru?,Lima,Quito,Cusco,A\nCapital of Mali?,Dakar,Bamako,Niamey,B\n"
BY_COLUMN = "Capital of Peru?,Lima,Quito,Cusco\nCapital of Mali?,Bamako,Dakar,Niamey\n"
CHOICES = "Question,Option 1,Option 2,Option 3,Answer\n"


@pytest.mark.parametrize(
    "header",
    [
        "question,a,b,c,answer",
        "QUESTION TEXT,OPTION_A,OPTION_B,OPTION_C,CORRECT_OPTION",
        "questionText,optiona,optionb,optionc,correctanswer",
        "Question - max 120 characters,Answer 1 - max 75,Answer 2,Answer 3 (Optional),Correct answer(s) - choose one",
        "Question,Answer,Answer,Answer,Correct",
        "Question,Answer 1,Answer 2,Answer 3,Right one",
        "Text,Choice (A),Choice (B),Choice (C),Answer key",
        "Pregunta,Opción 1,Opción 2,Opción 3,Respuesta correcta",
        "Énoncé,Réponse A,Réponse B,Réponse C,Bonne réponse",
        "Frage,Antwort 1,Antwort 2,Antwort 3,Lösung",
        "Kysymys,Vastaus 1,Vastaus 2,Vastaus 3,Oikea",
        "Column A,Column B,Column C,Column D,Column E",
        "",
    ],
)
def test_choices_and_a_key_are_found_under_any_header(header):
    assert clues(f"{header}\n{BY_LETTER}") == CAPITALS
    assert skipped(f"{header}\n{BY_LETTER}") == {}


@pytest.mark.parametrize(
    "header",
    [
        "Question,Correct Answer,Incorrect Answer 1,Incorrect Answer 2 (Optional)",
        "clue,answer,wrong,wrong",
        "Question,Answer,Wrong answers,",
        "Question,Answer,Wrong answers",
        "Question,Correct answer,Option 2,Option 3",
        "Pregunta,Respuesta correcta,Respuesta incorrecta 1,Respuesta incorrecta 2",
        "Question,Bonne réponse,Mauvaise réponse 1,Mauvaise réponse 2",
        "Frage,Richtige Antwort,Falsch_1,Falsch_2",
    ],
)
def test_the_right_answer_may_have_a_column_of_its_own(header):
    assert clues(f"{header}\n{BY_COLUMN}") == CAPITALS


@pytest.mark.parametrize("keys", ["1 2", "0 1", "1.0 2.0", "a b", "A) B)", "option1 option2", "Lima Bamako"])
def test_a_key_may_be_a_number_a_letter_or_the_text(keys):
    first, second = keys.split()
    rows = f"Capital of Peru?,Lima,Quito,Cusco,{first}\nCapital of Mali?,Dakar,Bamako,Niamey,{second}\n"
    assert clues(CHOICES + rows) == clues(rows) == CAPITALS


@pytest.mark.parametrize("keys", ["lima BAMAKO", "1 Bamako", "1 B"])
def test_a_loosely_written_key_needs_a_heading_to_vouch_for_it(keys):
    first, second = keys.split()
    rows = f"Capital of Peru?,Lima,Quito,Cusco,{first}\nCapital of Mali?,Dakar,Bamako,Niamey,{second}\n"
    assert clues(CHOICES + rows) == CAPITALS
    with pytest.raises(AmbiguousColumns, match="Column E could say which choice is right"):
        read(rows)


@pytest.mark.parametrize("separator", ",;\t|")
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252", "mac-roman"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_separator_encoding_title_and_line_ends_make_no_difference(separator, encoding, line_end):
    text = "Mon quiz\n\nQuestion,Réponse,Faux 1,Faux 2\n,,,\nOù l’eau bout-elle à 100°C ?,À côté,Là,Près du cœur\n"
    file = text.replace(",", separator).replace("\n", line_end).encode(encoding)
    assert clues(file) == [("Où l’eau bout-elle à 100°C ?", "À côté", "Là", "Près du cœur")]


@pytest.mark.parametrize("answer", ["£5", "½", "3 × 4", "100°C", "Brontë", "São Paulo", "1–2", "Größe", "mañana"])
def test_one_accent_in_a_short_windows_file_is_read_right(answer):
    assert clues(f"clue,answer,wrong,wrong\nWhich?,{answer},x,y".encode("cp1252"))[0][1] == answer


@pytest.mark.parametrize(
    ("encoding", "row"),
    [
        ("cp1251", "Столица России?,Москва"),
        ("cp932", "日本の首都は?,東京"),
        ("cp1253", "Ποια είναι η πρωτεύουσα της Ελλάδας?,Αθήνα"),
        ("cp1254", "Türkiye'nin başkenti neresidir?,İstanbul değil"),
    ],
)
def test_other_windows_encodings(encoding, row):
    assert clues(f"clue,answer,wrong,wrong\n{row},x,y".encode(encoding))[0][:2] == tuple(row.split(","))


def test_numbers_times_and_topics_beside_the_question_are_not_choices():
    rows = "1,Places,Capital of Peru?,Lima,Quito,Cusco,,20,1\n2,Places,Capital of Mali?,Dakar,Bamako,Niamey,,20,2\n"
    rows += "3,,,,,,,20,"
    assert (clues(rows), skipped(rows)) == (CAPITALS, {})


def test_a_key_follows_the_headings_when_columns_are_moved():
    file = "Correct,Answer 4,Answer 2,Answer 1,Question\n4,Lima,Cusco,Quito,Capital of Peru?"
    assert clues(file) == CAPITALS[:1]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("Answer 1,Answer 2,Answer 3,Time,Correct\na,b,c,20,1", "No column holds the questions"),
        (f"{CHOICES}Sky?,x,y,z,R1\nSea?,x,y,z,R2\nSun?,x,y,z,3 s", "not among the choices"),
        ("Category,Stuff\nFruit,apple", "Column B could be"),
        (f"Question,Answer\n{BY_COLUMN}", "Column C has no heading"),
        ("Sky,blue,red,green,pink\nGrass,green,red,blue,pink\nWet,yes,no,maybe,never", "or a category"),
    ],
)
def test_text_that_might_matter_is_asked_about_and_not_dropped(file, cause):
    with pytest.raises(AmbiguousColumns, match=cause):
        read(file)


def test_unquoted_commas_in_a_definition_stay_in_it():
    cards = clues("cell,small, living unit\natom,tiny thing\nstar,big, hot, bright ball")
    assert [card[1] for card in cards] == ["small, living unit", "tiny thing", "big, hot, bright ball"]


def test_all_the_choices_may_share_a_cell_and_carry_letters():
    assert clues("question,options,answer\nCapital of Peru?,A) Quito|B) Lima|C) Cusco,B") == CAPITALS[:1]
    assert clues("question,options,answer\nCapital of Peru?,\"['Quito', 'Lima', 'Cusco']\",Lima") == CAPITALS[:1]


@pytest.mark.parametrize(("other_row", "answer"), [("5+5?,9,10,11,10", "2"), ("5+5?,9,10,11,2", "4")])
def test_other_rows_settle_whether_a_number_is_a_choice_or_points_at_one(other_row, answer):
    assert [card[1] for card in clues(f"{CHOICES}Which?,2,4,6,2\n{other_row}")] == [answer, "10"]


def test_in_a_kahoot_template_a_number_points():
    header = "Question,Answer 1,Answer 2,Answer 3,Time limit (sec),Correct answer(s)\n"
    assert clues(f"{header}2+2?,2,4,6,20,2") == [("2+2?", "4", "2", "6")]


def test_with_nothing_to_settle_a_number_the_reader_asks():
    file = f"{CHOICES}Which?,2,4,6,2"
    with pytest.raises(AmbiguousColumns, match="row 2") as doubt:
        read(file)
    asked = pickle.loads(pickle.dumps(doubt.value))
    assert (asked.header[4], asked.sample) == ("Answer", (("Which?", "2", "4", "6", "2"),))
    assert clues(file, ",".join(asked.guess))[0][1] == "2"
    assert clues(file, "question,choice,choice,choice,position")[0][1] == "4"
    assert clues(file, "question,choice,choice,choice,index")[0][1] == "6"


def test_one_stray_zero_does_not_shift_every_answer():
    rows = "Capital of Peru?,Lima,Quito,Cusco,1\n" * 9 + "Capital of Mali?,Dakar,Bamako,Niamey,0"
    with pytest.raises(AmbiguousColumns, match="from 0"):
        read(CHOICES + rows)


@pytest.mark.parametrize("header", ["Swali,Moja,Mbili,Tatu\n", "Question,Answer 1,Answer 2,Answer 3\n"])
def test_choices_with_no_key_are_asked_about(header):
    with pytest.raises(AmbiguousColumns) as doubt:
        read(header + BY_COLUMN)
    assert clues(header + BY_COLUMN, ",".join(doubt.value.guess)) == CAPITALS


@pytest.mark.parametrize("columns", ["question,nonsense", "question,wrong", "answer,wrong", "question,position"])
def test_columns_that_cannot_make_a_card_are_refused(columns):
    with pytest.raises(Unreadable, match="column"):
        read(BY_COLUMN, columns)


def test_bad_rows_are_named_and_the_rest_offered():
    bad = 'Two?,a,b,c,"1,3"\nFar?,a,b,c,7\nNone?,a,b,c,\n,a,b,c,1\nOne, two?,a,b,c,1\n'
    assert clues(CHOICES + bad + BY_LETTER) == CAPITALS
    assert skipped(CHOICES + bad + BY_LETTER) == {
        "row 2": "It has several right answers, and a card has one.",
        "row 3": 'Its right answer, "7", is not one of its choices.',
        "row 4": "No choice is marked as right.",
        "row 5": "It has no question.",
        "row 6": 'It has more cells than the headings. Put quotation marks round text with a ",".',
    }


def test_a_stray_quotation_mark_swallows_nothing():
    pasted = 'clue\tanswer\twrong\twrong\n"Eureka, said who?\ta\tb\tc\n"Hi" in French?\tSalut\tHola\t"Ciao,\nbella"'
    assert clues(pasted) == [
        ('"Eureka, said who?', "a", "b", "c"),
        ('"Hi" in French?', "Salut", "Hola", "Ciao,\nbella"),
    ]


def test_markup_in_a_cell_is_just_text():
    assert clues("clue,answer,wrong,wrong\nBold?,<b>x</b>,&amp;,<br>") == [("Bold?", "<b>x</b>", "&amp;", "<br>")]


@pytest.mark.parametrize(
    "header", ["", "Term,Definition\n", "English,Spanish\n", "Question,Answer\n", "Q,A\n", "Word,Answer\n"]
)
@pytest.mark.parametrize("separator", [",", "\t"])
def test_two_columns_are_flash_cards(header, separator):
    cards = clues(f"{header}dog,perro\ncat,gato\ncow,vaca\n".replace(",", separator))
    assert [card[:2] for card in cards] == [("dog", "perro"), ("cat", "gato"), ("cow", "vaca")]
    assert set(cards[0][2:]) == {"gato", "vaca"}


def test_the_front_of_a_flash_card_may_be_one_character():
    assert [card[:2] for card in clues("犬,dog\n猫,cat\n牛,cow")] == [("犬", "dog"), ("猫", "cat"), ("牛", "cow")]


def test_a_flash_cards_other_meaning_is_never_its_wrong_choice():
    assert set(clues("bank\torilla\nbank\tbanco\ndog\tperro\ncat\tgato")[0][2:]) == {"perro", "gato"}


def test_words_that_look_like_headings_deep_in_a_list_are_cards():
    assert len(clues("dog,perro\ncat,gato\ncow,vaca\nhen,gallina\nquestion,pregunta\nanswer,respuesta")) == 6


@pytest.mark.parametrize(
    "file",
    [
        "Fruit: apple, pear, plum\nPets: cat, dog, mouse, fish, rat",
        "Fruit:\n- apple\n- pear\n- plum\n\nPets:\n- cat\n- dog\n- mouse\n- fish\n- rat",
        "Fruit - apple, pear, plum\nPets - cat, dog, mouse, fish, rat",
        "Fruit,apple,pear,plum\nPets,cat,dog,mouse,fish,rat",
        "Fruit\tapple, pear, plum\nPets\tcat; dog; mouse; fish; rat",
        'Category,Answers\nFruit,"apple, pear, plum"\nPets,cat|dog|mouse|fish|rat',
        "Category,Answers\nFruit,apple,pear,plum\nPets,cat,dog,mouse,fish,rat",
        "Name;Examples\nFruit;apple, pear, plum\nPets;cat, dog, mouse, fish, rat",
        "Kategorie;Antwort\nFruit;apple\n;pear\n;plum\nPets;cat\nPets;dog\nPets;mouse\nPets;fish\nPets;rat",
        "Fruit,apple\nFruit,pear\nFruit,plum\nPets,cat\nPets,dog\nPets,mouse\nPets,fish\nPets,rat",
    ],
)
def test_categories_with_answers(file):
    assert categories(file) == {"Fruit": ["apple", "pear", "plum"], "Pets": ["cat", "dog", "mouse", "fish", "rat"]}


@pytest.mark.parametrize(
    "file",
    [
        "Fruit\nBig, red things\nPets",
        'Category\nFruit\n"Big, red things"\nPets',
        "Categories\nFruit\nBig, red things\nPets",
        "1. Fruit\n2. Big, red things\n3. Pets",
    ],
)
def test_categories_without_answers(file):
    assert categories(file) == {"Fruit": [], "Big, red things": [], "Pets": []}


def test_a_category_may_be_a_column():
    assert categories("Fruit,Pets\napple,cat\npear,", "list,list") == {"Fruit": ["apple", "pear"], "Pets": ["cat"]}


def test_a_category_beside_a_question_is_its_theme():
    (clue,) = read("Category,Level,Question,Answer,Wrong,Wrong,Explanation\nFood,Easy,Red?,a,b,c,So.").deck.clues
    assert (clue.theme, clue.level, clue.explanation) == ("food", "easy", "So.")


THREE = [*CAPITALS, ("Capital of Cuba?", "Havana", "Moa", "Cardenas")]
THREE_BY_LETTER = f"{BY_LETTER}Capital of Cuba?,Moa,Cardenas,Havana,C\n"
THREE_BY_COLUMN = "".join(f"{','.join(card)}\n" for card in THREE)


@pytest.mark.parametrize(
    "header",
    [
        "Question,Red,Blue,Yellow,Answer",
        "Question,1st choice,2nd choice,3rd choice,Answer",
        "Pregunta,R1,R2,R3,Correcta",
        "Soru,A,B,C,Cevap",
        "Ερώτηση,Α,Β,Γ,Σωστή",
        "My quiz\nالسؤال,أ,ب,ج,الإجابة",
        '"Blooket\nImport Template",Unnamed: 1,Unnamed: 2,Unnamed: 3,Unnamed: 4',
    ],
)
def test_the_cells_say_what_unknown_headings_do_not(header):
    file = f"{header}\n{THREE_BY_LETTER}"
    assert (clues(file), skipped(file)) == (THREE, {})


@pytest.mark.parametrize(
    "header",
    [
        "Question,Answer,Alt1,Alt2",
        "Joke,Punchline,Lie 1,Lie 2",
        "Question,True answer,False answer 1,False answer 2",
        "Question,Answer 1 (correct),Answer 2,Answer 3",
        "Question,Answer (right),Answer (wrong),Answer (wrong)",
        "Fråga,Rätt svar,Fel svar 1,Fel svar 2",
        "問題,正解,不正解1,不正解2",
    ],
)
def test_wrong_choices_are_not_mistaken_for_notes_beside_a_flash_card(header):
    assert clues(f"{header}\n{THREE_BY_COLUMN}") == THREE


def test_unknown_columns_that_look_like_wrong_choices_are_asked_about():
    file = f"Question,Answer,Trick,Trap\n{THREE_BY_COLUMN}"
    with pytest.raises(AmbiguousColumns, match="Column C and those beside it") as doubt:
        read(file)
    assert clues(file, ",".join(doubt.value.guess)) == THREE


@pytest.mark.parametrize("keys", ["Red,Blue,Green", "A - Lima,B - Bamako,C - Havana", "Answer: A,Answer: B,Answer: C"])
def test_a_key_may_name_a_heading_or_give_a_letter_with_other_words(keys):
    rows = [row[:-1] + key for row, key in zip(THREE_BY_LETTER.splitlines(), keys.split(","), strict=True)]
    header = "Question,Red,Blue,Green,Answer\n" if "Red" in keys else CHOICES
    assert clues(header + "\n".join(rows)) == THREE


def test_right_answers_may_follow_options_that_are_all_wrong():
    rows = "".join(f"{clue},{one},{two},{answer}\n" for clue, answer, one, two in THREE)
    assert clues(f"Question,Option 1,Option 2,Correct answer\n{rows}") == THREE


def test_a_templates_unused_rows_and_an_unheaded_column_of_notes_make_no_difference():
    numbered = "".join(f"{n},{row}\n" for n, row in enumerate(THREE_BY_LETTER.splitlines(), 1))
    assert clues(numbered + "".join(f"{n},,,,,\n" for n in range(4, 101))) == THREE
    assert clues(CHOICES + THREE_BY_LETTER.replace("\n", ",a note\n")) == THREE


@pytest.mark.parametrize(
    "card",
    [
        "{},{};",
        "{}\t{};",
        "{}::{}\n",
        "{}: {}\n",
        "{} {}\n",
        "Q: {}\nA: {}\n\n",
        "Q: {}\nAnswer: {}\n",
        "1. {}\nAnswer: {}\n",
        "{},Places,{}\n",
    ],
)
def test_flash_cards_as_people_type_them_and_quizlet_writes_them(card):
    file = "".join(card.format(*clue[:2]) for clue in THREE)
    assert [clue[:2] for clue in clues(file)] == [clue[:2] for clue in THREE]


def test_a_dash_in_each_question_does_not_make_a_table_a_typed_list():
    assert [card[1] for card in clues(THREE_BY_LETTER.replace(" of ", " - "))] == ["Lima", "Bamako", "Havana"]


def test_statements_under_a_true_or_false_heading_are_cards():
    text = "Statement,T/F\nThe sun is a star,True\nBats are birds,False"
    assert clues(text) == [("The sun is a star", "True", "False"), ("Bats are birds", "False", "True")]
