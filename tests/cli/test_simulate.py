import json
import re
from pathlib import Path

import pytest
import typer
from typer.testing import CliRunner

from tests.shared_files import SHARED, needs_shared
from tiltshot.cli import simulate as command
from tiltshot.cli.failure import Failure

ROOT = Path(__file__).parents[2]
SHARED_SCRIPTS = sorted(SHARED.glob("scripts/*.json")) or [
    pytest.param(SHARED / "scripts", marks=needs_shared("scripts"))
]
SCRIPTS = [*sorted(ROOT.glob("examples/*.json")), *SHARED_SCRIPTS]
OPENING = {"player": "A1", "do": "answer"}

app = typer.Typer()
app.command()(command.simulate)


def simulate(path, *flags):
    result = CliRunner().invoke(app, [str(path), *flags], catch_exceptions=False)
    assert (result.exit_code, result.stderr) == (0, "")
    return json.loads(result.stdout)


def tilt(*moves, **changes):
    return {"game": "tilt", "teams": {"A": ["A1"], "B": ["B1"]}, "rounds": [[OPENING, *moves]]} | changes


def best_shot(*tosses, **changes):
    return {"game": "best-shot", "players": ["P1", "P2"], "cards": [{"correct": "red", "tosses": tosses}]} | changes


def move(**changes):
    return {"player": "B1", "do": "answer", "after_ms": 500} | changes


def toss(**changes):
    return {"player": "P1", "colour": "red", "at_ms": 500} | changes


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.name)
def test_a_script_has_its_expected_outcome(path):
    assert simulate(path) == simulate(path, "--json") == json.loads(path.read_bytes())["expect"]


def test_the_manual_s_scripts_have_their_expected_outcomes(tmp_path):
    scripts = re.findall(r"```json\n(.*?)```", (ROOT / "docs/develop/scripts.md").read_text("utf-8"), re.DOTALL)
    assert len(scripts) == 2
    for script in scripts:
        (tmp_path / "game.json").write_text(script, "utf-8")
        assert simulate(tmp_path / "game.json") == json.loads(script)["expect"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_script_may_be_saved_as_windows_saves_it(tmp_path, encoding):
    script = best_shot(toss(player="Zoë 🎈"), players=["Zoë 🎈"], expect="anything")
    (tmp_path / "game.json").write_text(json.dumps(script, ensure_ascii=False, indent=1), encoding, newline="\r\n")
    assert simulate(tmp_path / "game.json")["scores"] == {"Zoë 🎈": 3}


def test_a_script_may_have_the_decimal_points_and_nulls_that_programs_write(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(tilt(move(after_ms=1500.0, text=None, right=None))))
    assert simulate(tmp_path / "game.json")["rounds"][0]["last_turn_ms"] == 7500


BAD = [
    (b"", "not JSON"),
    (b'{\n"game": tilt}', "line 2, column 9"),
    (b'{"game": "caf\xe9"}', "UTF-8"),
    (b"[]", "one JSON object"),
    (b"[" * 200_000, "nested too deeply"),
    (b" " * (command.MAX_BYTES + 1), "at most 5 MB"),
    (b'{"game": "tilt", "teams": {"A": ["A1"], "A": ["B1"]}}', "key 'A' comes twice"),
    (b'{"expect": ' + b"9" * 5000 + b"}", "number that starts 999"),
    ({}, "No game is named"),
    ({"game": "chess"}, "Unknown game 'chess': write 'tilt' or 'best-shot' - at `$.game`"),
    ({"game": ["tilt"]}, "Unknown game ['tilt']"),
    ({"game": "tilt"}, "missing required field `teams`"),
    (tilt(round=[]), "unknown field `round`"),
    (tilt(settings={"rol_ms": 1}), "`rol_ms` - at `$.settings`"),
    (tilt(settings={"roll_ms": 0}), ">= 1 - at `$.settings.roll_ms`"),
    (tilt(settings={"min_turn_ms": 10**30}), "`$.settings.min_turn_ms`"),
    (tilt(teams={"A": ["A1"]}), "length >= 2 - at `$.teams`"),
    (tilt(teams={"A": ["A1"], "B": ["B1"], "C": ["C1"]}), "length <= 2 - at `$.teams`"),
    (tilt(teams={"A": ["A1"], "B": []}), "The team 'B' has no players - at `$.teams`"),
    (tilt(teams={"A": ["A1"], "B": ["A1"]}), "Two players are called 'A1' - at `$.teams`"),
    (tilt(move(player="Z")), "no player called 'Z' - at `$.rounds[0][1].player`"),
    (tilt(move(do="shout")), "'shout' - at `$.rounds[0][1].do`"),
    (tilt({"player": "B1", "do": "answer"}), "needs `after_ms` - at `$.rounds[0][1]`"),
    (tilt(move(after_ms=-1)), ">= 0 - at `$.rounds[0][1].after_ms`"),
    (tilt(move(after_ms=1.5)), "Expected `int | null`, got `float` - at `$.rounds[0][1].after_ms`"),
    (tilt(move(after_ms=True)), "got `bool` - at `$.rounds[0][1].after_ms`"),
    (tilt(move(after_ms=float("nan"))), "got `float` - at `$.rounds[0][1].after_ms`"),
    (tilt(move(do="contest")), "needs `right`"),
    (tilt(move(do="contest", right="C")), "no team called 'C' - at `$.rounds[0][1].right`"),
    (tilt(rounds=[[]]), "opening answer from 'A1', whose team comes first in `teams` - at `$.rounds[0]`"),
    (
        tilt(rounds=[[OPENING], [OPENING]]),
        "opening answer from 'B1', whose team lost the round before - at `$.rounds[1]`",
    ),
    (tilt(*[move()] * 10_000), "length <= 10000 - at `$.rounds[0]`"),
    (best_shot(players=[]), "length >= 1 - at `$.players`"),
    (best_shot(players=["P1", ""]), "`$.players[1]`"),
    (best_shot(players=["P1", "P1"]), "Two players are called 'P1' - at `$.players`"),
    (best_shot(players=[f"P{number}" for number in range(101)]), "length <= 100 - at `$.players`"),
    (best_shot(settings={"reader": "oldest"}), "'oldest' - at `$.settings.reader`"),
    (best_shot(settings={"track": 0}), "`$.settings.track`"),
    (best_shot(toss(player="Z")), "no player called 'Z' - at `$.cards[0].tosses[0].player`"),
    (best_shot(toss(colour="blue")), "'blue' - at `$.cards[0].tosses[0].colour`"),
    (best_shot(toss(colour="\x1b" * 9000)), "at `$.cards[0].tosses[0].colour`"),
    (best_shot(toss(colour="\ud800")), "surrogate"),
    (best_shot(toss(color="red")), "`color` - at `$.cards[0].tosses[0]`"),
    (best_shot(toss(at_ms=10**20)), "`$.cards[0].tosses[0].at_ms`"),
    (best_shot(toss(), toss(player="P2")), "'P1' also tosses at 500 ms"),
]


@pytest.mark.parametrize(("script", "complaint"), BAD, ids=[complaint for _, complaint in BAD])
def test_a_bad_script_is_told_what_is_wrong_and_where(tmp_path, script, complaint):
    path = tmp_path / "game.json"
    path.write_bytes(script if isinstance(script, bytes) else json.dumps(script).encode())
    with pytest.raises(Failure, match=re.escape(complaint)) as failure:
        simulate(path)
    message = str(failure.value).removeprefix(f"{path}: ")
    assert message.isprintable()
    assert len(message) < 310


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    with pytest.raises(Failure, match=re.escape(f"{tmp_path / name}: ")):
        simulate(tmp_path / name)
