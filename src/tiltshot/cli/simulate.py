"""`tiltshot simulate`: the outcome of a written game."""

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from tiltshot.cli.failure import Failure

MAX_BYTES = 5_000_000


def simulate(
    script: Annotated[Path, typer.Argument(help="A game written as JSON.", show_default=False)],
    as_json: Annotated[bool, typer.Option("--json", help="The outcome is JSON with or without this.")] = False,
) -> None:
    """Play a written game through the real rules and print its outcome as JSON."""
    import msgspec

    from tiltshot.games.registry import GAMES
    from tiltshot.games.script import BadScript

    written = _read(script)
    if not isinstance(written, dict):
        raise Failure(f"{script}: A script is one JSON object, which starts with {{.")
    try:
        game = next((game for name, game in GAMES.items() if name == written.get("game")), None)
        if game is None:
            found = f"Unknown game {written['game']!r:.40}" if "game" in written else "No game is named"
            raise BadScript(f"{found}: write {' or '.join(map(repr, GAMES))}", "game")
        outcome = game.simulate(written)
    except (BadScript, msgspec.ValidationError, UnicodeError) as error:
        raise Failure(f"{script}: {_one_line(str(error))}") from None
    typer.echo(json.dumps(msgspec.to_builtins(outcome), indent=2))


def _read(script: Path) -> Any:
    try:
        with script.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise Failure(f"{script}: A script can be at most {MAX_BYTES // 1_000_000} MB.")
        return json.loads(raw, object_pairs_hook=_object, parse_int=_whole_number, parse_float=_number)
    except OSError as error:
        problem = f"{error.strerror}."
    except json.JSONDecodeError as error:
        problem = f"This is not JSON. {error.msg}: line {error.lineno}, column {error.colno}."
    except UnicodeError:
        problem = "This is not JSON text. Save it as UTF-8."
    except RecursionError:
        problem = "Its brackets are nested too deeply. A script needs five levels."
    except ValueError as error:
        problem = _one_line(str(error))
    raise Failure(f"{script}: {problem}")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """Refuses a repeated key. The JSON parser would keep only the last one, and silently lose a team or some rounds."""
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"The key {key!r} comes twice in one object.")
        found[key] = value
    return found


def _whole_number(digits: str) -> int:
    if len(digits) > 100:
        raise ValueError(f"The number that starts {digits[:20]} is too long.")
    return int(digits)


def _number(digits: str) -> int | float:
    """Reads 1500.0 as the integer 1500, because some programs write whole numbers that way."""
    number = float(digits)
    return int(number) if number.is_integer() else number


def _one_line(message: str) -> str:
    """Makes an error message safe to print, since it may quote anything from the script.

    A long one loses its middle, because its end says where the fault is.
    """
    short = message if len(message) <= 300 else f"{message[:150]}...{message[-150:]}"
    return "".join(character if character.isprintable() else "?" for character in short)
