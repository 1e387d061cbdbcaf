"""A trial in Best Shot: one player tosses a little sooner, and that ball should be at the bottom of the funnel."""

import asyncio

from bench.rig.fairness.duel import FAST, MAX_TIMING_ERROR_MS, Duel, Trial, VoidTrial, sleep_until
from bench.rig.phone import Phone, View, stopwatch_ms
from bench.rig.proxy import Delay
from tiltshot.core.fair_timing import BURST, CAP_MS, KEPT

REACTION_MS = (350, 700)
SLEEP_MS = 2000
AWAKE_MS = {"woken": 1000, "reconnected": 2000}
"""How long before the clue starts a phone wakes."""
SLOWED_MS = {"just slowed": 2000, "slowed": 4000}
"""How long before the card is dealt a fast link turns slow."""


async def race(duel: Duel, lead_ms: int) -> Trial:
    """Plays one card. With a negative lead, the rival's hand is the faster."""
    screen, player, rival = duel.screen, duel.player, duel.rival
    faster, slower = (player, rival) if lead_ms > 0 else (rival, player)
    if duel.scenario in SLOWED_MS:
        await _slow_down(duel, SLOWED_MS[duel.scenario])
    if screen.view["room"]["stage"] == "playing":
        await duel.skip()
    if screen.view["room"]["stage"] != "playing":
        await duel.start("best-shot")
    dealt, seat = screen.view, player.seat
    arrived: list[str] = []
    screen.on_view = lambda view: arrived.extend(_alone_in_the_funnel(view))

    link = duel.link if faster is player else duel.rival_link
    if duel.scenario == "clue lost":
        link.lose_next("down", containing=b'"tossing"')
    losing = {faster: link} if duel.loses_moves else {}
    reaction_ms = duel.rng.uniform(*REACTION_MS)
    rival_watches = screen if duel.scenario == "shared screen" else rival
    player_ms, rival_ms = await asyncio.gather(
        _player_tosses(duel, dealt, reaction_ms, losing.get(player)),
        _toss(rival, rival_watches, dealt["turn"], reaction_ms + lead_ms, losing.get(rival)),
    )
    game = (await screen.wait_for(lambda view: view["game"]["phase"] == "reveal"))["game"]
    stack, began = game["reveal"]["stack"], await screen.wait_for_time(dealt["game"]["deadline"])
    if abs(rival_ms - player_ms - lead_ms) > MAX_TIMING_ERROR_MS:
        raise VoidTrial("hand_slipped")
    return Trial(
        lead_ms=lead_ms,
        right=bool(stack) and stack[0]["seat"] == faster.seat,
        # If the two tosses arrived too close together to tell apart, ruling by arrival counts as right.
        right_by_arrival=arrived[:1] != [slower.seat],
        warned=duel.warned,
        began=began,
        gain_ms=next((player_ms - ball["after_ms"] for ball in stack if ball["seat"] == seat), 0),
    )


async def _slow_down(duel: Duel, ms: int) -> None:
    """Keeps the link fast until the server remembers only fast round trips, then makes it slow and waits `ms`."""
    link, player = duel.link, duel.player
    if duel.screen.view["room"]["stage"] != "playing":
        await duel.start("best-shot")
    slow, link.up_ms, link.down_ms = (link.up_ms, link.down_ms), FAST.up_ms, FAST.down_ms
    for _ in range(KEPT // BURST):
        enough = player.pings + BURST
        await player.send("sync")
        await player.wait_for(lambda _, enough=enough: player.pings > enough)
    await asyncio.sleep(duel.rng.uniform(0, 2))
    link.up_ms, link.down_ms = slow
    await asyncio.sleep(ms / 1000)


def _alone_in_the_funnel(view: View) -> list[str]:
    """Returns the marker of the only player who has tossed so far, which shows whose toss arrived first."""
    done = [marker["id"] for marker in view["game"].get("markers", ()) if marker.get("done")] if view["game"] else []
    return done if len(done) == 1 else []


async def _player_tosses(duel: Duel, dealt: View, reaction_ms: float, lost_on: Delay | None) -> float:
    player = duel.player
    if duel.scenario in AWAKE_MS:
        await _sleep_and_wake(duel, wake_at=dealt["game"]["deadline"] + CAP_MS - AWAKE_MS[duel.scenario])
    lies = duel.scenario in ("lies", "lies and stalls")
    # A liar's reaction is timed from the screen's clock, because its delayed pongs make its own clock wrong.
    watching = duel.screen if lies or duel.scenario == "shared screen" else player
    return await _toss(player, watching, dealt["turn"], reaction_ms, lost_on, lies=lies)


async def _sleep_and_wake(duel: Duel, wake_at: int) -> None:
    player, screen = duel.player, duel.screen
    if duel.scenario == "reconnected":
        await player.close()
    await screen.wait_for_time(wake_at - SLEEP_MS)
    await player.sleep(wake_at - screen.room_time(stopwatch_ms()))
    await (player.connect(duel.player_port, duel.code) if duel.scenario == "reconnected" else player.resync())


async def _toss(
    phone: Phone, watching: Phone, turn: int, reaction_ms: float, lost_on: Delay | None, *, lies: bool = False
) -> float:
    """Tosses, and returns the real reaction time, counted from when the clue appeared on the `watching` device."""
    view = await watching.wait_for(lambda view: view["turn"] == turn and view["game"].get("reading"))
    starts_at, received = view["game"]["reading"]["starts_at"], watching.viewed_at
    appeared = max(received, await watching.wait_for_time(starts_at))
    tossed = await sleep_until(appeared + reaction_ms)
    if lost_on:
        lost_on.lose_next("up")
    await phone.move("toss", turn, colour="red", at=starts_at if lies else phone.claim(tossed))
    return tossed - appeared
