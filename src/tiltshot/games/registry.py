"""The games that this server offers. No other module imports a game."""

from typing import Any

from tiltshot.games.best_shot.game import BestShotGame
from tiltshot.games.interface import Game
from tiltshot.games.tilt.game import TiltGame

AnyGame = Game[Any, Any, Any]

GAMES: dict[str, AnyGame] = {game.name: game for game in (TiltGame(), BestShotGame())}
"""A new room begins with the first of these chosen."""
