"""Tilt: the player tilts just before the ball falls on their own phone, or just after. Is the ball saved?"""

from bench.rig.duel import SLIP_MS, Duel, Trial, Void, at
from bench.rig.phone import Phone, true_ms
from tiltshot.games.tilt.state import TiltConfig

FLIP_MS = TiltConfig().flip_ms
AIM_MS = 200
"""The hand takes its aim from where the phone shows the ball this long before the fall."""


async def save(duel: Duel, lead_ms: int) -> Trial:
    """Plays up to the player's next tilt. With a negative lead, it is made after the fall."""
    screen, player = duel.screen, duel.player
    turn = await _roll_at_the_player(duel)
    falls_at = screen.view["game"]["roll"]["falls_at"]
    await player.sees(lambda view: view["turn"] >= turn)
    planned = max(player.viewed_at, await player.reaches(falls_at - AIM_MS) + AIM_MS - lead_ms)
    tilted = await at(planned)
    if duel.loses_moves:
        duel.link.lose_next("up")
    await player.move("answer", turn, at=player.claim(tilted))
    game = (await screen.sees(lambda view: view["turn"] > turn))["game"]
    if abs(tilted - planned) > SLIP_MS:
        raise Void("hand_slipped")
    saved, in_time = game["phase"] == "rolling", lead_ms > 0
    # The next roll starts a flip after the tilt's arrival. A tilt that did not save the ball arrived after its fall.
    arrived_in_time = saved and game["roll"]["starts_at"] - FLIP_MS < falls_at
    return Trial(lead_ms, saved == in_time, arrived_in_time == in_time, duel.warned, began=tilted)


async def _roll_at_the_player(duel: Duel) -> int:
    """The rival tilts back at once, so after one save the ball stays by the rim and the turns are short."""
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
            up = game["player"]  # Nobody is up while the phone that is due is quiet.
            if up:
                await _tilt_at_once(duel.player if up == duel.player.seat else duel.rival, turn)
            await duel.screen.sees(lambda view, was=(turn, up): (view["turn"], view["game"]["player"]) != was)


async def _tilt_at_once(phone: Phone, turn: int) -> None:
    view = await phone.sees(lambda view: view["turn"] >= turn)
    if roll := view["game"].get("roll"):
        await phone.reaches(roll["starts_at"] + 100)
    await phone.move("answer", turn, at=phone.claim(true_ms()))
