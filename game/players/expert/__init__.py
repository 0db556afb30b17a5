"""The level Expert, whose judgement is also the coach's.

A judge values each move: in Chinese Ten as the points that the seat can expect from here on, in
Jiezhugan as the cards that it can expect to gain on the others. It works in short steps, yielding
its values so far (or none), so that the page can keep animating and can stop it. Effort is counted
in work, never in time, so the last values are the same everywhere.
"""

from collections.abc import Iterator
from importlib import import_module
from random import Random

from game.players.greedy import merit
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View

Values = dict[Move, float]

# By game: the module that judges it for its fewest seats, and for more.
JUDGES = {
    "ten-solo": ("ten.solo",),
    "ten": ("ten.table",),
    "jiezhugan": ("jiezhugan.search", "jiezhugan.rollout"),
}


def judge(game: Game, view: View, random: Random) -> Iterator[Values]:
    name = JUDGES[game.name][0 if game.seats == game.seat_counts[0] else -1]
    yield {}
    module = import_module(f".{name}", __name__)  # importing takes as long as a step
    yield {}
    yield from module.judge(game, view, random)


def best(game: Game, view: View, values: Values) -> Move:
    """Return the best move: among equals, the one that a person would find most natural."""
    top = max(values.values())
    equals = (move for move, value in values.items() if value > top - 1e-6)
    return max(equals, key=lambda move: merit(game, move.card, view.moves[Move(move.card)]))
