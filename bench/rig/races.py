"""Best Shot: one hand is a little faster than the other. Is its ball at the bottom of the funnel?"""

import asyncio

from bench.rig.duel import FAST, SLIP_MS, Duel, Trial, Void, at
from bench.rig.phone import Phone, View, true_ms
from bench.rig.proxy import Delay
from tiltshot.core.fair_timing import BURST, CAP_MS, KEPT

REACTION_MS = (350, 700)
NAP_MS = 2000
AWAKE_MS = {"woken": 1000, "reconnected": 2000}
"""How long before the clue starts a phone wakes."""
SLOWED_MS = {"just slowed": 2000, "slowed": 4000}
"""How long before the card is dealt a fast link turns slow."""


async def race(duel: Duel, lead_ms: int) -> Trial:
    """Plays one card. With a negative lead, the rival's hand is the faster."""
    screen, player, rival = duel.screen, duel.player, duel.rival
    faster, slower = (player, rival) if lead_ms > 0 else (rival, player)
    if duel.twist in SLOWED_MS:
        await _slow_down(duel, SLOWED_MS[duel.twist])
    if screen.view["room"]["stage"] == "playing":
        await duel.skip()
    if screen.view["room"]["stage"] != "playing":
        await duel.start("best-shot")
    dealt, seat = screen.view, player.seat
    arrived: list[str] = []
    screen.on_view = lambda view: arrived.extend(_alone_in_the_funnel(view))

    link = duel.link if faster is player else duel.rival_link
    if duel.twist == "clue lost":
        link.lose_next("down", containing=b'"tossing"')
    losing = {faster: link} if duel.loses_moves else {}
    reaction_ms = duel.chance.uniform(*REACTION_MS)
    rival_watches = screen if duel.twist == "shared screen" else rival
    player_ms, rival_ms = await asyncio.gather(
        _player_tosses(duel, dealt, reaction_ms, losing.get(player)),
        _toss(rival, rival_watches, dealt["turn"], reaction_ms + lead_ms, losing.get(rival)),
    )
    game = (await screen.sees(lambda view: view["game"]["phase"] == "reveal"))["game"]
    stack, began = game["reveal"]["stack"], await screen.reaches(dealt["game"]["deadline"])
    if abs(rival_ms - player_ms - lead_ms) > SLIP_MS:
        raise Void("hand_slipped")
    return Trial(
        lead_ms=lead_ms,
        right=bool(stack) and stack[0]["seat"] == faster.seat,
        right_by_arrival=arrived[:1] != [slower.seat],  # Two that came too close to tell apart count in its favour.
        warned=duel.warned,
        began=began,
        gain_ms=next((player_ms - ball["after_ms"] for ball in stack if ball["seat"] == seat), 0),
    )


async def _slow_down(duel: Duel, ms: int) -> None:
    """Returns `ms` after the link, which had been fast for as long as the server remembers, has turned slow."""
    link, player = duel.link, duel.player
    if duel.screen.view["room"]["stage"] != "playing":
        await duel.start("best-shot")
    slow, link.up_ms, link.down_ms = (link.up_ms, link.down_ms), FAST.up_ms, FAST.down_ms
    for _ in range(KEPT // BURST):
        enough = player.pings + BURST
        await player.send("sync")
        await player.sees(lambda _, enough=enough: player.pings > enough)
    await asyncio.sleep(duel.chance.uniform(0, 2))
    link.up_ms, link.down_ms = slow
    await asyncio.sleep(ms / 1000)


def _alone_in_the_funnel(view: View) -> list[str]:
    """The server marks a toss as it arrives, so the screen sees whose came first."""
    done = [marker["id"] for marker in view["game"].get("markers", ()) if marker.get("done")] if view["game"] else []
    return done if len(done) == 1 else []


async def _player_tosses(duel: Duel, dealt: View, reaction_ms: float, lost_on: Delay | None) -> float:
    player = duel.player
    if duel.twist in AWAKE_MS:
        await _nap(duel, wake_at=dealt["game"]["deadline"] + CAP_MS - AWAKE_MS[duel.twist])
    lies = duel.twist in ("lies", "lies and stalls")
    # A liar's hand is timed from the true start, as stalled pongs put its own estimate out.
    watching = duel.screen if lies or duel.twist == "shared screen" else player
    return await _toss(player, watching, dealt["turn"], reaction_ms, lost_on, lies=lies)


async def _nap(duel: Duel, wake_at: int) -> None:
    player, screen = duel.player, duel.screen
    if duel.twist == "reconnected":
        await player.close()
    await screen.reaches(wake_at - NAP_MS)
    await player.sleep(wake_at - screen.room_time(true_ms()))
    await (player.connect(duel.player_port, duel.code) if duel.twist == "reconnected" else player.resync())


async def _toss(
    phone: Phone, watching: Phone, turn: int, reaction_ms: float, lost_on: Delay | None, *, lies: bool = False
) -> float:
    """Gives the hand's real reaction: from the clue appearing on the device that it watches, to the toss."""
    view = await watching.sees(lambda view: view["turn"] == turn and view["game"].get("reading"))
    starts_at, received = view["game"]["reading"]["starts_at"], watching.viewed_at
    appeared = max(received, await watching.reaches(starts_at))
    tossed = await at(appeared + reaction_ms)
    if lost_on:
        lost_on.lose_next("up")
    await phone.move("toss", turn, colour="red", at=starts_at if lies else phone.claim(tossed))
    return tossed - appeared
