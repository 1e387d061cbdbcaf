"""Compares the last view that a room showed before a crash with the first that it shows afterwards.

The store may be one step ahead, because a result can be saved and not yet shown, but it must never be behind. That one
step can also be a pause for a network outage, which cancels the result that was being shown.
"""

from collections.abc import Iterator

from bench.rig.phone import View

PAUSES = ("restart", "stalled", "network")
"""A game that an outage had paused before the crash keeps that reason."""


def losses(shown: View, restored: View) -> Iterator[str]:
    before, after = shown["room"], restored["room"]
    seats = {seat["id"]: seat for seat in after["seats"]}
    for seat in before["seats"]:
        kept = seats.get(seat["id"])
        if kept is None or (kept["name"], kept["team"]) != (seat["name"], seat["team"]):
            yield f"{seat['name']}'s seat is lost"
        elif kept.get("wins", 0) < seat.get("wins", 0):
            yield f"a game that {seat['name']} won is lost"
    if after.get("games_played", 0) < before.get("games_played", 0):
        yield "a finished game is lost"
    elif shown["game"] and _games_before(restored) == _games_before(shown) and restored["game"]:
        if not _is_taken_back(shown, restored):
            yield from (_tilt if shown["game"]["game"] == "tilt" else _best_shot)(shown["game"], restored["game"])
        if before["stage"] == "over" and after.get("results") != before.get("results"):
            yield "the final results have changed"
    elif before["stage"] == "playing":
        yield "the game in play is lost"
    if after["stage"] in ("intro", "playing") and (after.get("pause") not in PAUSES or after["timeline"]["epoch"]):
        yield "the game is not paused"


def results(view: View) -> tuple[int, int]:
    """Returns a count of progress, which grows with every round won, funnel lifted and game finished."""
    game = view["game"] if view["room"]["stage"] == "playing" else None
    within = 0 if game is None else sum(game["wins"]) if game["game"] == "tilt" else _lifts(game)
    return view["room"].get("games_played", 0), within


def _is_taken_back(shown: View, restored: View) -> bool:
    games, within = results(shown)
    is_new_pause = restored["room"].get("pause") == "network" != shown["room"].get("pause")
    return is_new_pause and shown["game"]["phase"] in ("result", "reveal") and results(restored) == (games, within - 1)


def _games_before(view: View) -> int:
    return int(view["room"].get("games_played", 0) - (view["room"]["stage"] == "over"))


def _tilt(shown: View, restored: View) -> Iterator[str]:
    if restored["game"] != "tilt" or any(kept < won for kept, won in zip(restored["wins"], shown["wins"], strict=True)):
        yield f"rounds won were {shown['wins']}, and are {restored.get('wins')}"
    elif shown["phase"] == "over" and restored.get("winner") != shown.get("winner"):
        yield "the winner has changed"


def _lifts(game: View) -> int:
    return int(game["number"] - ("reveal" not in game))


def _best_shot(shown: View, restored: View) -> Iterator[str]:
    ahead = _lifts(restored) - _lifts(shown) if restored["game"] == "best-shot" else -1
    if ahead != 0 and not (ahead == 1 and "reveal" in restored):
        yield f"{_lifts(shown)} cards were scored, and the room is {ahead:+} from that"
        return
    unseen = {ball["marker"]: ball["moved"] for ball in restored["reveal"]["stack"]} if ahead else {}
    scores = {marker["id"]: marker["score"] - unseen.get(marker["id"], 0) for marker in restored["markers"]}
    for marker in shown["markers"]:
        if scores.get(marker["id"]) != marker["score"]:
            yield f"{marker['id']} had {marker['score']} points, and has {scores.get(marker['id'])}"
    if (
        not ahead
        and "reveal" in shown
        and "reveal" in restored
        and restored["reveal"]["stack"] != shown["reveal"]["stack"]
    ):
        yield "the order in the funnel has changed"
    if shown["phase"] == "over" and restored.get("winners") != shown.get("winners"):
        yield "the winner has changed"
