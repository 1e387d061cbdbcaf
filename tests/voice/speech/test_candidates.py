import pytest

from tiltshot.voice.speech.candidates import Candidates

ANIMALS = Candidates([("donkey", "ass"), ("hippopotamus",), ("pigeon",), ("toucan",), ("cat",)], str.encode)


@pytest.mark.parametrize(
    ("transcript", "first"),
    [("Tunky", b" Donkey"), ("Sipo paramus", b" Hippopotamus"), ("Pidgin", b" Pigeon"), ("two can", b" Toucan")],
)
def test_the_search_begins_with_what_the_transcript_sounds_like(transcript, first):
    assert ANIMALS.first_guesses(transcript)[0] == first


@pytest.mark.parametrize("transcript", ["", "television", "声"])
def test_a_transcript_like_nothing_gives_no_first_guess(transcript):
    assert ANIMALS.first_guesses(transcript) == []


def test_an_entry_is_ranked_once_by_its_best_name():
    ranked = ANIMALS.ranked({"cat": -9, "ass": -2, "donkey": -8}, "as")
    assert [(candidate.entry, candidate.name) for candidate in ranked] == [("donkey", "ass"), ("cat", "cat")]


def test_a_close_rival_or_poor_evidence_lowers_the_chance():
    def chance(**scores):
        return ANIMALS.ranked(scores, "")[0].chance

    assert chance(pigeon=-5) > 0.99
    assert 0.4 < chance(pigeon=-5, toucan=-5) < 0.6
    assert chance(pigeon=-20) < 0.01
