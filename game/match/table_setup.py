"""All that is chosen before a match is dealt."""

from typing import NamedTuple

from game.match.seats import Players
from game.match.series import SINGLE_GAME, Series
from game.rules.game import Game


class Setup(NamedTuple):
    game: Game
    players: Players
    series: Series = SINGLE_GAME
