"""Solo: each family is solved alone, exactly, by dynamic programming over its cards and the turn.

The families compete only for turns, so each pays a price for the turn that it plays in.
"""

from collections.abc import Iterator, Sequence
from math import fsum
from random import Random
from typing import NamedTuple

from game.players.expert.learned.solo import PRICES
from game.players.expert.ten.families import FAMILIES, FAMILY, by_family, distinct_moves
from game.rules.cards import Cards, without
from game.rules.moves import Move
from game.rules.ten import PARTNER, Fishing
from game.rules.view import View

TURNS = 24
IMPOSSIBLE = -1e6
OPTIMISM = 1.5  # by how much the families' values, summed, overstate a whole game's score
REMEMBERED = 2500  # positions; a game needs about half as many

# Cards of one rank and worth are alike. A kind is 4 × the points, + 1 or 2 for the rank's side of
# its family, or + 0 if it pairs with itself.
Kinds = tuple[int, ...]
Position = tuple[Kinds, Kinds, Kinds]  # one family's hand, table and stock
PAIRS_WITH = (0, 2, 1)


class Values(NamedTuple):
    """Points still to come, by the number of turns left."""

    before_play: list[float]
    before_flip: list[float]


NOTHING = Values([0.0] * (TURNS + 1), [0.0] * (TURNS + 1))


def kinds(game: Fishing, cards: Cards) -> Kinds:
    def side(rank: str) -> int:
        return 0 if PARTNER[rank] == rank else 1 if FAMILY[rank] == rank else 2

    return tuple(sorted(4 * game.points[card] + side(card[0]) for card in cards))


def _less(cards: Kinds, kind: int) -> Kinds:
    index = cards.index(kind)
    return cards[:index] + cards[index + 1 :]


def _partners(table: Kinds, kind: int) -> list[int]:
    return [other for other in table if other % 4 == PAIRS_WITH[kind % 4]]


def plays(position: Position) -> Iterator[tuple[int, Position]]:
    """Yield each different play: its points, and what it leaves."""
    hand, table, stock = position
    for kind in set(hand):
        partners = set(_partners(table, kind))
        for other in partners:
            yield kind // 4 + other // 4, (_less(hand, kind), _less(table, other), stock)
        if not partners:
            yield 0, (_less(hand, kind), tuple(sorted((*table, kind))), stock)


def flipped(position: Position, kind: int) -> Position:
    hand, table, stock = position
    partners = _partners(table, kind)
    after = _less(table, partners[-1]) if partners else tuple(sorted((*table, kind)))
    return hand, after, _less(stock, kind)


class Solver:
    def __init__(self, prices: Sequence[float]) -> None:
        self.prices = prices
        self.solved: dict[Position, Values] = {}

    def values(self, position: Position) -> Values:
        return self.solved[position] if position[0] else NOTHING

    def solve(self, position: Position) -> Iterator[None]:
        """Work out a position and all that can follow it, pausing after each."""
        hand, _, stock = position
        if not hand or position in self.solved:
            return
        best = [IMPOSSIBLE] * (TURNS + 1)
        for points, after in plays(position):
            yield from self.solve(after)
            options = zip(best, self.values(after).before_flip, strict=True)
            best = [old if old > points + new else points + new for old, new in options]
        hit = NOTHING.before_play  # summed over the family's cards that could be flipped
        for kind in sorted(set(stock)):
            after = flipped(position, kind)
            count = stock.count(kind)
            yield from self.solve(after)
            outcomes = zip(hit, self.values(after).before_play, strict=True)
            hit = [total + count * value for total, value in outcomes]

        playing = [IMPOSSIBLE] * (TURNS + 1)
        waiting = [IMPOSSIBLE] * (TURNS + 1)
        for left in range(max(len(hand), len(stock)), TURNS + 1):
            waiting[left] = (hit[left - 1] + (left - len(stock)) * playing[left - 1]) / left
            playing[left] = max(best[left] - self.prices[left], waiting[left])
        self.solved[position] = Values(playing, waiting)
        yield


_solver = Solver(PRICES)


def judge(game: Fishing, view: View, random: Random) -> Iterator[dict[Move, float]]:
    global _solver
    if len(_solver.solved) > REMEMBERED:
        _solver = Solver(PRICES)
    solver = _solver
    left = view.stock_size
    hands, tables, stocks = map(by_family, (view.hand, view.table, view.unseen()))

    def position(family: str, hand: Cards, table: Cards) -> Position:
        return kinds(game, hand), kinds(game, table), kinds(game, stocks[family])

    waiting = {}
    for family in FAMILIES:
        start = position(family, hands[family], tables[family])
        for _ in solver.solve(start):
            yield {}
        waiting[family] = solver.values(start).before_flip[left]

    refund = fsum(PRICES[1:left]) - OPTIMISM * (left - 1) / (TURNS - 1)
    values = {}
    for move in distinct_moves(game, view):
        card = move.card
        taken = view.moves[move]
        family = FAMILY[card[0]]
        others = fsum(value for other, value in waiting.items() if other != family)
        table = without(tables[family], taken) if taken else (*tables[family], card)
        after = position(family, without(hands[family], (card,)), table)
        points = game.worth((card, *taken)) if taken else 0
        values[move] = points + solver.values(after).before_flip[left] + others + refund
    yield values
