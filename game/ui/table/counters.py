"""The little that differs, from game to game, in how the table is shown."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from game.rules.cards import DECK, RANKS, Card, Cards, is_red
from game.rules.game import Game, View
from game.rules.ten import PARTNER
from game.rules.train import Train
from game.storage.totals import Total


class Counter(NamedTuple):
    name: str
    value: int
    pile: int | None = None  # the pile whose score this is
    cards: int | None = None
    out_of: int | None = None


class Look(NamedTuple):
    # Points: cards show their worth and land on their pair. Cards: captures are marked in gold.
    unit: Literal["points", "cards"]
    counters: Callable[[Game, View, Total], list[Counter]]
    ending: Callable[[Game, View], str] = lambda game, view: ""  # a message, if it needs explaining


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
    assert isinstance(game, Train)
    return [Counter("turns", view.turns, out_of=game.limit), *_results(total)]


def _train_ending(game: Game, view: View) -> str:
    assert isinstance(game, Train)
    if sum(map(bool, view.hand_sizes)) < 2:
        return "result.last_one_in"
    return "result.limit" if view.turns == game.limit else "result.repeated"


def _results(total: Total) -> list[Counter]:
    return [Counter("won", total.won), Counter("lost", total.lost), Counter("drawn", total.drawn)]


LOOKS = {
    "ten-solo": Look("points", _solo_counters),
    "ten": Look("points", _ten_counters),
    "jiezhugan": Look("cards", _row_counters),
    "train": Look("cards", _train_counters, _train_ending),
}


def arranged(game: Game, hand: Cards, order: str) -> Cards:
    """A hand comes sorted by rank, which is all that counts where cards have no points."""

    def family(card: Card) -> int:
        return min(RANKS.index(card[0]), RANKS.index(PARTNER[card[0]]))

    if order == "rank" or game.unit == "cards":
        return hand
    return tuple(sorted(hand, key=family if order == "pairing" else lambda c: -game.worth((c,))))
