import pytest

from tests.rooms.party import Party, refused
from tiltshot.rooms.model import player_names
from tiltshot.rooms.model.commands import Adjust, Join, Kick
from tiltshot.rooms.runtime import codes

ORDINARY = """
Dick, Dickens, Hancock, Cockburn, Cassie, Titus, Fanny, Willy, Essex, Sexton, Scunthorpe, Penistone, Cummings, Ana L,
Ana L., Margaret Arden, Matthew Horeb, Whitler, Rebecca Bronte, Jo 2, Tim 5, A. S. Byatt, Rosa López, RosaLopez,
Elisa Lopez, Mari Conde, Eva Gina, Concha, Analía, Inmaculada, Penélope, Pollard, José María, Dominique, Monique,
Véronique, Fagot, Conrad, Jean-Luc, Anaïs, Pissarro, Fick, Niggemann, Marschall, Assmann, Jürgen, Hennig Gabi, Fuchs,
Kshitij, Dikshit, Shital, Harshit, Ashit, Akshit, Hardik, Sukhdeep, Anu S, Anusha, Anushka, Titli, Wankhede, Sawanker,
Adil Doshi, Rohit Lerner, Nazia, Assam, Shi Ting, Shiting, Shi Tao, Shi T, Wang Dong, Wan Kai, Wan K, Fu Kang, Fuk Wing,
Pu Tao, Pu Ta, Hu Re, Cu Lo, Bi Tao, Phuc, Yoshitaka, Nigel
"""
RUDE = (
    "fuck", "FUUUCK", "f u c k", "f.u.c.k", "fu ck", "xXfuckXx", "Sh1t", "$hit", "big ass", "A55", "ass hole",
    "dick head", "ｓｈｉｔ", "Hitler2", "cabrón", "hijo de puta", "sale salope", "enculé", "Scheiße", "Arschloch",
)  # fmt: skip


def test_the_filter_lets_ordinary_names_through():
    assert [name for name in ORDINARY.split(",") if player_names.is_rude(name.strip())] == []


def test_the_filter_sees_through_disguises():
    assert [name for name in RUDE if not player_names.is_rude(name)] == []


def test_the_filter_is_the_hosts_choice():
    assert Party("Shit").names == ["Shit"]
    with refused("name_rude"):
        Party("Shit", names="filtered")


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("  Ana \t\n Lee ", "Ana Lee"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAna\x00", "Ana"),
        ("x" + "\u0301" * 50, "x\u0301\u0301"),
        ("علی\u200cرضا", "علی\u200cرضا"),
    ],
)
def test_a_name_is_tidied(typed, shown):
    assert Party(typed).names == [shown]


@pytest.mark.parametrize("typed", ["", "   ", "\u200b", "\u200d", "\u3164", "\u2800", "\u0301"])
def test_a_name_must_show_something(typed):
    with refused("name_empty"):
        Party().send("phone", Join(typed))


@pytest.mark.parametrize("length", [player_names.MAX_NAME + 1, 100_000])
def test_a_name_has_a_limit(length):
    with refused("name_long"):
        Party("x" * length)


@pytest.mark.parametrize("twin", ["ANA", " ana ", "Ａｎａ", "An\u200ba", "An\u200da", "Ana\ufe0f"])
def test_a_name_that_looks_the_same_is_taken(twin):
    with refused("name_taken"):
        Party("Ana", twin)


def test_generated_names_differ_and_ignore_what_was_typed():
    party = Party(*(f"Typed {n}" for n in range(100)), names="generated")
    assert len(set(party.names)) == 100
    assert not any("Typed" in name or player_names.is_rude(name) for name in party.names)


def test_a_name_from_before_names_were_generated_does_not_come_back():
    party = Party("Shit")
    party.host(Kick("s1")).configure(names="generated").join("Shit")
    assert [(seat.id, seat.name == "Shit") for seat in party.room.seated] == [("s1", False)]


def test_the_host_can_rename_a_player_but_not_as_another():
    party = Party("Ana", "Ben").host(Adjust("s1", name="ANA")).drop("Ben")
    assert party.names == ["ANA", "Ben"]
    with refused("name_taken"):
        party.host(Adjust("s1", name="ben"))


def test_a_bot_never_takes_a_players_name():
    assert Party("bleep").add_bots("easy").names == ["bleep", "Cog"]


def test_codes_have_no_vowels_look_alikes_or_rude_skeletons():
    made = [codes.new_code() for _ in range(2000)]
    assert all(codes.read_code(code) == code for code in made)
    assert set("".join(made)).isdisjoint("AEIOULQVY01")
    assert not any(rude in code for code in made for rude in ("FCK", "SHT", "KKK", "WTF", "CNT"))


@pytest.mark.parametrize(
    ("typed", "code"), [("bcdfg", "BCDFG"), (" Bc dfG\n", "BCDFG"), ("BCDF", None), ("ABCDE", None), ("", None)]
)
def test_a_code_is_read_in_any_case_and_spacing(typed, code):
    assert codes.read_code(typed) == code


@pytest.mark.parametrize(
    ("name", "look_alike"), [("Sam", "S\u0430m"), ("Tom", "\u0422\u043e\u043c"), ("Zoe", "\u0396oe")]
)
def test_a_name_cannot_be_copied_with_letters_of_another_alphabet(name, look_alike):
    with refused("name_taken"):
        Party(name).join(look_alike)


def test_names_in_other_alphabets_are_still_told_apart():
    assert len(Party("Вера", "Вика", "Νίκος", "Vera", "Nikos").names) == 5
