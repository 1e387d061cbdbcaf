"""A trial in Tilt: the player tilts just before or just after their phone shows the fall, and only the first should
save.
"""

from bench.rig.fairness.duel import MAX_TIMING_ERROR_MS, Duel, Trial, VoidTrial, sleep_until
from bench.rig.phone import Phone, stopwatch_ms
from tiltshot.games.tilt.state import TiltConfig

FLIP_MS = TiltConfig().flip_ms
AIM_MS = 200
"""The player times the tilt from where the phone shows the ball this long before the fall."""


async def save(duel: Duel, lead_ms: int) -> Trial:
    """Plays up to the player's next tilt. With a negative lead, it is made after the fall."""
    screen, player = duel.screen, duel.player
    turn = await _roll_at_the_player(duel)
    falls_at = screen.view["game"]["roll"]["falls_at"]
    await player.wait_for(lambda view: view["turn"] >= turn)
    planned = max(player.viewed_at, await player.wait_for_time(falls_at - AIM_MS) + AIM_MS - lead_ms)
    tilted = await sleep_until(planned)
    if duel.loses_moves:
        duel.link.lose_next("up")
    await player.move("answer", turn, at=player.claim(tilted))
    game = (await screen.wait_for(lambda view: view["turn"] > turn))["game"]
    if abs(tilted - planned) > MAX_TIMING_ERROR_MS:
        raise VoidTrial("hand_slipped")
    saved, in_time = game["phase"] == "rolling", lead_ms > 0
    # The next roll starts a flip after the tilt's arrival. A tilt that did not save the ball arrived after its fall.
    arrived_in_time = saved and game["roll"]["starts_at"] - FLIP_MS < falls_at
    return Trial(lead_ms, saved == in_time, arrived_in_time == in_time, duel.warned, began=tilted)


async def _roll_at_the_player(duel: Duel) -> int:
    """Plays until the ball is rolling toward the player, and returns that turn.

    The rival tilts back at once, so after one save the ball stays near the rim and the turns are short.
    """
    while True:
        view = duel.screen.view
        game, turn = view["game"], view["turn"]
        if view["room"]["stage"] != "playing":
            await duel.start("tilt")
        elif game["phase"] in ("picking", "result"):
            await duel.skip()
        elif game["phase"] == "rolling" and game["player"] == duel.player.seat:
            return int(turn)
        else:
            up = game["player"]  # This is None while the phone whose turn it is counts as offline.
            if up:
                await _tilt_at_once(duel.player if up == duel.player.seat else duel.rival, turn)
            await duel.screen.wait_for(lambda view, was=(turn, up): (view["turn"], view["game"]["player"]) != was)


async def _tilt_at_once(phone: Phone, turn: int) -> None:
    view = await phone.wait_for(lambda view: view["turn"] >= turn)
    if roll := view["game"].get("roll"):
        await phone.wait_for_time(roll["starts_at"] + 100)
    await phone.move("answer", turn, at=phone.claim(stopwatch_ms()))
