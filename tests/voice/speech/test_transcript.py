import pytest

from tiltshot.voice.speech.transcript import NameMatcher, without_repetition


@pytest.mark.parametrize(
    ("written", "said"),
    [
        (" Lion Lion Lion", "Lion"),
        (" Polar bear. Polar bear. Pol", "Polar bear"),
        (" Hippopotamus. Hippopotamus. Hipp", "Hippopotamus"),
        (" Jack-o'-lantern!", "Jack-o'-lantern"),
        (" cat catfish", "cat catfish"),
        (" ...", ""),
    ],
)
def test_an_answer_is_written_once(written, said):
    assert without_repetition(written) == said


@pytest.mark.parametrize(
    ("text", "match"),
    [
        ("a Tuna", "tuna"),
        ("ponies", "pony"),
        ("wolves", "wolf"),
        ("Bora Bora", "Bora Bora"),
        ("Bora", "Bora Bora"),
        ("Tunky", None),
        ("", None),
        ("tuna " * 40, None),
    ],
)
def test_a_transcript_matches_only_what_it_spells(text, match):
    names = NameMatcher([("tuna", "tunny"), ("pony",), ("wolf",), ("Bora Bora",)])
    assert names.find(names.restore_doubled_name(text)) == match


@pytest.mark.parametrize(
    ("text", "match"),
    [("Nitrogin", None), ("Silicone", None), ("Heliam", None), ("He", "helium"), ("the nitrogen", "nitrogen")],
)
def test_a_short_name_inside_a_misheard_word_is_no_match(text, match):
    names = NameMatcher([("nitrogen", "N"), ("silicon", "Si"), ("helium", "He")])
    assert names.find(text) == match
