"""Which counters each game shows."""

from collections.abc import Callable
from typing import NamedTuple

from game.rules.cards import DECK, is_red
from game.rules.game import Game
from game.rules.train import TURNS
from game.rules.view import View
from game.storage.totals import Total


class Counter(NamedTuple):
    name: str
    value: int
    pile: int | None = None  # the pile whose score this is
    cards: int | None = None
    out_of: int | None = None


def _solo_counters(game: Game, view: View, total: Total) -> list[Counter]:
    mine, stolen = view.piles
    return [
        Counter("score", view.scores[0], pile=0),
        Counter("best", total.best),
        Counter("left", len(DECK) - len(mine) - len(stolen)),
        Counter("red", sum(map(is_red, mine))),
        Counter("stolen", view.scores[1], pile=1, cards=len(stolen)),
    ]


def _ten_counters(game: Game, view: View, total: Total) -> list[Counter]:
    return [Counter("target", game.goals()["target"])]


def _row_counters(game: Game, view: View, total: Total) -> list[Counter]:
    return [Counter("in_hands", sum(view.hand_sizes)), *_results(total)]


def _train_counters(game: Game, view: View, total: Total) -> list[Counter]:
    return [Counter("turns", view.turns, out_of=TURNS.value(game.rules)), *_results(total)]


def _results(total: Total) -> list[Counter]:
    return [Counter("won", total.won), Counter("lost", total.lost), Counter("drawn", total.drawn)]


COUNTERS: dict[str, Callable[[Game, View, Total], list[Counter]]] = {
    "ten-solo": _solo_counters,
    "ten": _ten_counters,
    "jiezhugan": _row_counters,
    "train": _train_counters,
}
