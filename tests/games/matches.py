"""Whole games between bots, on the built-in cards and a fake clock.

`python -m tests.games.matches` prints the table in docs/develop/bots.md.
"""

from itertools import combinations
from statistics import median, quantiles
from typing import get_args

from tests.rooms.party import Party
from tiltshot.core.roster import Strength
from tiltshot.dealing.card_pool import built_in_pool

GAMES = 100
STRENGTHS = get_args(Strength)


def match(game, strengths, seed, **settings):
    party = Party(pool=built_in_pool(), seed=str(seed), first_team=seed % 2, **settings)
    return party.add_bots(*strengths).start(game).until("over")


def win_rate(game, strong, weak, games):
    parties = (match(game, (strong, weak), seed) for seed in range(games))
    return sum(party.room.players[0].id in party.room.played[-1].winners for party in parties) / games


def _length(game, strength):
    parties = [match(game, [strength] * 4, seed) for seed in range(GAMES)]
    low, *_, high = quantiles(minutes := [party.now / 60_000 for party in parties], n=10)
    parts = median(len(party.game.rounds if game == "tilt" else party.game.lifts) for party in parties)
    return f"{median(minutes):.1f} min ({low:.1f} to {high:.1f}), {parts:g} {'rounds' if game == 'tilt' else 'cards'}"


def main():
    print("| Bots | Tilt | Best Shot |\n| --- | --- | --- |")
    for weak, strong in combinations(STRENGTHS, 2):
        rates = (f"{win_rate(game, strong, weak, GAMES):.0%}" for game in ("tilt", "best-shot"))
        print(f"| {strong.title()} beats {weak}, one against one | {' | '.join(rates)} |")
    for strength in STRENGTHS:
        print(f"| A game among four {strength} bots | {_length('tilt', strength)} | {_length('best-shot', strength)} |")


if __name__ == "__main__":
    main()
