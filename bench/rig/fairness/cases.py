"""The cases of bench/fairness, and how each is played."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random

from bench.rig.controls import CONTROLS
from bench.rig.fairness.best_shot_trial import race
from bench.rig.fairness.duel import FAST, Duel, Scenario, Trial, VoidTrial, open_duel
from bench.rig.fairness.stall_monitor import StallMonitor
from bench.rig.fairness.tilt_trial import save
from bench.rig.proxy import Delay
from bench.rig.server import RunningServer

LEADS_MS = (10, 20, 30, 40, 50, 60)
JITTER_MS = 10
LOSS = 0.02
EQUAL = [Delay(ms, ms, JITTER_MS) for ms in (20, 50, 100, 150, 200)]
UNEQUAL = [Delay(up, down, JITTER_MS) for up, down in ((20, 200), (200, 20), (50, 150), (150, 50), (200, 120))]
PAST_THE_CAP = [Delay(ms, ms, JITTER_MS) for ms in (260, 300, 400)]
MIXED = [EQUAL[2], EQUAL[4], *UNEQUAL[:2]]
STEADY = [Delay(link.up_ms, link.down_ms) for link in MIXED]
JITTERY = [Delay(ms, ms, 30) for ms in (20, 50, 100)]
NEAR = Delay(10, 10, 2)
NEAR_LOSSY, FAR_LOSSY = Delay(10, 10, 2, LOSS), Delay(100, 100, JITTER_MS, LOSS)
SPREAD_S = 5
"""Rooms open at random over this many seconds, so that they do not all deal their cards at the same moment."""
REPLAY_SHARE = 0.5
"""Void trials are played again until they reach this share of the trials planned, which bounds a run's time."""


@dataclass
class Case:
    group: str
    name: str
    links: Sequence[Delay]
    rooms: int
    """The number of rooms on each link."""
    each: int = 4
    """The number of trials in each room, in a quick run."""
    _: KW_ONLY
    scenario: Scenario | None = None
    play: Callable[[Duel, int], Awaitable[Trial]] = race
    leads_ms: Sequence[int] = LEADS_MS
    control: str | None = None
    trials: list[Trial] = field(default_factory=list)
    void: list[tuple[str, int]] = field(default_factory=list)
    """The reason and the planned lead of each void trial."""

    def plan(self, scale: int) -> list[list[int]]:
        """Returns the leads to play on each link. Every lead is played both as a positive and as a negative one."""
        leads, each = self.leads_ms, self.rooms * self.each * scale
        signed = [leads[nth // 2 % len(leads)] * (-1) ** nth for nth in range(each * len(self.links))]
        return [signed[start : start + each] for start in range(0, len(signed), each)]


def cases() -> list[Case]:
    return [
        *(Case("within", f"{link.up_ms} up, {link.down_ms} down", [link], 17, 6) for link in EQUAL + UNEQUAL),
        Case("jitter", "none", STEADY, 2),
        Case("rough", "30 ms", JITTERY, 2),
        *_stalls("stalls", race, rooms=3),
        Case("stalls", "the clue is lost, 10 each way", [NEAR], 2, scenario="clue lost"),
        Case("stalls", "the clue is lost, 100 each way", EQUAL[2:3], 2, scenario="clue lost"),
        *(Case("past", f"{link.up_ms} each way", [link], 2) for link in PAST_THE_CAP),
        Case("phones", "a wrong clock", MIXED, 1, scenario="wrong clock"),
        Case("phones", "woken 1 s before the clue", MIXED, 1, scenario="woken"),
        Case("phones", "woken 2 s before, on a new socket", MIXED, 1, scenario="reconnected"),
        Case("slowed", "2 s before the card", EQUAL[3:4], 6, 2, scenario="just slowed"),
        Case("slowed", "4 s before the card", EQUAL[3:4], 6, 2, scenario="slowed"),
        Case("shared_screen", "equal delays", EQUAL[2:], 1, scenario="shared screen"),
        Case("shared_screen", "200 up, 20 down", UNEQUAL[1:2], 2, scenario="shared screen"),
        Case("shared_screen", "20 up, 200 down", UNEQUAL[:1], 2, scenario="shared screen"),
        Case("liars", "claims no reaction time", [FAST], 2, scenario="lies"),
        Case("liars", "also stalls its pongs", [FAST], 2, scenario="lies and stalls"),
        Case("liars", "claims no reaction time, 2% loss", [NEAR_LOSSY], 2, scenario="lies"),
        *(Case("controls", name, MIXED, 1, control=name) for name in CONTROLS),
        Case("tilts", "the ten links", EQUAL + UNEQUAL, 2, 6, play=save),
        Case("tilts", "no jitter", STEADY, 1, 6, play=save),
        Case("tilts", "the fast link", [FAST], 2, 6, play=save),
        Case("tilts_rough", "30 ms", JITTERY, 1, 6, play=save),
        *_stalls("tilts_stalls", save, rooms=2),
        Case("tilts_past", "30 ms in time, 300 or 400 each way", PAST_THE_CAP[1:], 1, play=save, leads_ms=[30]),
        *(Case("tilts_controls", name, EQUAL[2:4], 1, 6, play=save, control=name) for name in CONTROLS),
    ]


def _stalls(group: str, play: Callable[[Duel, int], Awaitable[Trial]], rooms: int) -> list[Case]:
    return [
        Case(group, "2% loss, 10 each way", [NEAR_LOSSY], rooms, play=play),
        Case(group, "2% loss, 100 each way", [FAR_LOSSY], rooms, play=play),
        Case(group, "the move is lost, 2% loss, 10 each way", [NEAR_LOSSY], rooms, scenario="move lost", play=play),
        Case(group, "the move is lost, 2% loss, 100 each way", [FAR_LOSSY], rooms, scenario="move lost", play=play),
        Case(group, "the move is the first loss, 10 each way", [NEAR], rooms, 2, scenario="first loss", play=play),
    ]


async def play_cases(
    site: RunningServer, table: Sequence[Case], *, scale: int, seed: int, room_limit: asyncio.Semaphore
) -> None:
    """Fills in each case's trials. `room_limit` limits the rooms that play at once."""
    machine = StallMonitor(site.pids)

    async def room(case: Case, link: Delay, leads: deque[int], rng: Random) -> None:
        max_replays = REPLAY_SHARE * case.rooms * case.each * len(case.links) * scale
        async with room_limit:
            await asyncio.sleep(rng.uniform(0, SPREAD_S))
            while leads:
                async with open_duel(site, link, case.scenario, rng) as duel:
                    while leads and not duel.needs_new_room:
                        lead_ms = leads.popleft()
                        try:
                            trial = await duel.unless_paused(case.play(duel, lead_ms))
                            machine.check_since(trial.began)
                            case.trials.append(trial)
                        except VoidTrial as void:
                            case.void.append((void.reason, lead_ms))
                            if len(case.void) <= max_replays:
                                leads.append(lead_ms)

    async with asyncio.TaskGroup() as rooms:
        for case in table:
            for link, leads in zip(case.links, map(deque, case.plan(scale)), strict=True):
                for number in range(case.rooms):
                    rooms.create_task(
                        room(case, link, leads, Random(f"{seed} {case.group} {case.name} {link} {number}"))
                    )
