"""The level Expert, whose judgement is also the coach's.

A judge values each move: in Chinese Ten as the points that the seat can expect from here on, in
Jiezhugan as the cards that it can expect to gain on the others. It works in short steps, yielding
its values so far (or none), so that the page can keep animating and can stop it. Effort is counted
in work, never in time, so the last values are the same everywhere.
"""

from collections.abc import Callable, Iterator
from random import Random

from ...rules.cards import Move
from ...rules.game import Game, View
from ..greedy import merit
from . import crowd, duel, solo, ten

Values = dict[Move, float]

# By game: the judge for its fewest seats, and for more.
JUDGES: dict[str, tuple[Callable[..., Iterator[Values]], ...]] = {
    "ten-solo": (solo.judge,),
    "ten": (ten.judge,),
    "jiezhugan": (duel.judge, crowd.judge),
}


def judge(game: Game, view: View, random: Random) -> Iterator[Values]:
    judges = JUDGES[game.name]
    return judges[0 if game.seats == game.seat_counts[0] else -1](game, view, random)


def best(game: Game, view: View, values: Values) -> Move:
    """Among equals, the move that a person would find most natural."""
    top = max(values.values())
    equals = (move for move, value in values.items() if value > top - 1e-6)
    return max(equals, key=lambda move: merit(game, view.table, move[:2]))
