"""Makes a card of Best Shot from a clue."""

from typing import Literal

from tiltshot.dealing.dealer import Dealer
from tiltshot.dealing.indexed_deck import FilteredDecks
from tiltshot.decks.cards import Clue
from tiltshot.games.best_shot.commands import Deal
from tiltshot.games.best_shot.state import COLOURS, BestShot, ClueCard
from tiltshot.games.table import GameTable


def clues(table: GameTable) -> FilteredDecks[Clue]:
    """The clues that have a choice for each ball."""
    return table.clues(fewest_choices=len(COLOURS))


def deal(state: BestShot, table: GameTable, dealer: Dealer) -> Deal | Literal["end"]:
    """The right answer and two of the wrong ones get their colours at random."""
    drawn = dealer.draw(clues(table))
    if drawn is None:
        return "end"
    id, clue = drawn
    dealer.mark_seen(id)
    choices = [clue.answer, *dealer.dice.sample(clue.wrong, 2)]
    dealer.dice.shuffle(choices)
    red, green, black = choices
    correct, lot = COLOURS[choices.index(clue.answer)], dealer.dice.getrandbits(48)
    return Deal(ClueCard((red, green, black), correct, clue.clue, clue.explanation, clue.theme, lot))
