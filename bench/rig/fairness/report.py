"""Turns the trials of bench/fairness into its JSON, its tables and its verdict."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from bench.rig.fairness.cases import LEADS_MS, Case
from bench.rig.fairness.duel import Trial
from tiltshot.core.fair_timing import CAP_MS

TARGET = 0.99
HELD_TO_THE_TARGET = (("within",), ("within", "phones"), ("jitter",), ("tilts",))
CAUGHT_UNDER = 0.5
"""An unfair control counts as caught if it gets less than this share right for the side that it is unfair to."""
DIRECTIONS = {1: "slow link ahead", -1: "slow link behind"}
UNFAIR_TO = {"by_arrival": 1, "favours_slow": -1}
VOID_REASONS = {
    "hand_slipped": "a hand moved late",
    "rig_stalled": "the benchmark stood still",
    "server_starved": "the server waited for a core",
    "paused": "the server paused the game",
}
_TITLES = {
    "within": "Within the cap",
    "jitter": "Jitter",
    "rough": "Jitter",
    "stalls": "Stalls",
    "past": "Past the cap",
    "phones": "Phone",
    "slowed": "A fast link slows to 150 each way",
    "shared_screen": "Clue on a shared screen",
    "controls": "Control",
    "tilts": "Within the cap",
    "tilts_rough": "Jitter",
    "tilts_stalls": "Stalls",
    "tilts_past": "Past the cap",
    "tilts_controls": "Control",
}
Counts = dict[str, Any]


def _counts(table: Sequence[Case], lead_ms: int | None = None) -> Counts:
    """Counts the trials in which the player on the slow link was ahead, and under `reverse` those with that player
    behind.
    """

    def one_way(sign: int) -> Counts:
        trials = [trial for trial in _trials(table, sign) if lead_ms in (None, abs(trial.lead_ms))]
        totals = {key: sum(getattr(trial, key) for trial in trials) for key in ("right", "right_by_arrival", "warned")}
        return {"races": len(trials), **totals}

    void = sum(lead_ms in (None, abs(planned)) for case in table for _, planned in case.void)
    return {**one_way(1), "void": void, "reverse": one_way(-1)}


def _trials(table: Sequence[Case], sign: int) -> list[Trial]:
    return [trial for case in table for trial in case.trials if trial.lead_ms * sign > 0]


def _gains(case: Case) -> Counts:
    gained = sorted(round(trial.gain_ms) for trial in case.trials) or [None]
    return {"races": len(case.trials), "median_gain_ms": gained[len(gained) // 2], "most_gain_ms": gained[-1]}


def _in(table: Sequence[Case], *groups: str) -> list[Case]:
    return [case for case in table if case.group in groups]


def report(table: Sequence[Case]) -> Counts:
    """Returns the benchmark's JSON. The counts at its top level are of Best Shot, on links within the cap."""
    cases: dict[str, Counts] = {}
    for case in table:
        cases.setdefault(case.group, {})[case.name] = _gains(case) if case.group == "liars" else _counts([case])
    within, cases["tilts_late"] = _in(table, "within"), {}
    cases["leads"] = {f"{ms} ms": _counts(within, ms) for ms in LEADS_MS}
    for ms in LEADS_MS:
        cases["tilts"][f"{ms} ms in time"] = tilts = _counts(_in(table, "tilts"), ms)
        cases["tilts_late"][f"{ms} ms late"] = tilts["reverse"] | {"void": tilts["void"]}
    reasons = Counter(reason for case in table for reason, _ in case.void)
    return _counts(within) | {"void_by_reason": {reason: reasons[reason] for reason in VOID_REASONS}, "cases": cases}


def too_busy(table: Sequence[Case]) -> list[str]:
    """Returns the cases that had more void trials than valid ones."""
    return [f"{case.group}: {case.name}" for case in table if len(case.void) > len(case.trials)]


def misses(table: Sequence[Case]) -> Iterator[str]:
    for groups in HELD_TO_THE_TARGET:
        for sign, direction in DIRECTIONS.items():
            right = [trial.right for trial in _trials(_in(table, *groups), sign)]
            if sum(right) < TARGET * len(right):
                yield f"{' and '.join(groups)}, {direction}: {sum(right)} of {len(right)} right, under {TARGET:.0%}"
    for case in table:
        if case.control:
            right = [trial.right for trial in _trials([case], UNFAIR_TO[case.control])]
            if sum(right) >= CAUGHT_UNDER * len(right):
                yield f"{case.group}: {case.name} was not caught, with {sum(right)} of {len(right)} right"
        if case.group == "liars" and (ms := _gains(case)["most_gain_ms"] or 0) > CAP_MS:
            yield f"a liar gained {ms} ms, more than the cap"


def tables(table: Sequence[Case]) -> Iterator[str]:
    """Lines of Markdown, as docs/develop/fairness.md holds them."""
    tilts = [case for case in table if case.group.startswith("tilts")]
    races = [case for case in table if not case.group.startswith(("tilts", "liars"))]
    for game, cases, within, ahead, behind in (
        ("Best Shot", races, _in(table, "within"), "Faster hand on the slow link", "Faster hand on the fast link"),
        ("Tilt", tilts, _in(table, "tilts"), "In time: saved", "Late: fell"),
    ):
        yield from _heading(game, ahead, behind, "By arrival", "Warned", "Void")
        yield _line("**Within the cap, all together**", _counts(within))
        yield from (_line(f"Within the cap: a lead of {ms} ms", _counts(within, ms)) for ms in LEADS_MS)
        yield from (_line(f"{_TITLES[case.group]}: {case.name.replace('_', ' ')}", _counts([case])) for case in cases)
        yield ""
    yield from _heading("Liar", "Trials", "Median gain, ms", "Most, ms")
    yield from (_row(case.name, *_gains(case).values()) for case in _in(table, "liars"))


def _heading(*names: str) -> list[str]:
    return [_row(*names), _row(*["---"] * len(names))]


def _line(name: str, ahead: Counts) -> str:
    behind = ahead["reverse"]
    right = (f"{way['right']} of {way['races']}" for way in (ahead, behind))
    by_arrival = ", ".join(_share(way["right_by_arrival"], way["races"]) for way in (ahead, behind))
    warned = _share(ahead["warned"] + behind["warned"], ahead["races"] + behind["races"])
    return _row(name, *right, by_arrival, warned, ahead["void"])


def _share(part: int, whole: int) -> str:
    return f"{part / whole:.1%}" if whole else "none"


def _row(*cells: object) -> str:
    return f"| {' | '.join(map(str, cells))} |"
