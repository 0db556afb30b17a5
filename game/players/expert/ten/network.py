"""At a table: a small network, trained beforehand, says how much of each family a seat will get."""

from array import array
from binascii import a2b_base64
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from math import fsum
from operator import mul
from random import Random
from typing import NamedTuple

from game.players.expert.hidden_cards import held
from game.players.expert.learned.ten import WEIGHTS
from game.players.expert.ten.families import FAMILIES, FAMILY, by_family, distinct_moves
from game.rules.cards import Cards, without
from game.rules.moves import Move
from game.rules.ten import PARTNER, Fishing
from game.rules.view import View

LAYERS = (36, 64, 32, 1)
WEIGHT_UNIT = 1 / 4096  # weights are kept as 16-bit whole numbers


class Outlook(NamedTuple):
    """One family just after the seat's play, as the network sees it."""

    stake: int  # its points still in play
    features: list[float]


class Option(NamedTuple):
    move: Move
    family: str
    points: int
    outlook: Outlook


def outlooks(game: Fishing, view: View) -> tuple[dict[str, Outlook], list[Option]]:
    """Each family if it is left alone this turn, and each move with its family afterwards."""
    points, chances = game.points, held(game, view)
    hands, tables, hidden = map(by_family, (view.hand, view.table, tuple(chances)))
    taking = {card: view.moves[Move(card)] for card in view.hand}

    def pressure(family: str) -> tuple[float, float, float]:
        """What else there is to do with a turn, for us and for the others."""
        mine = [card for card in hands[family] if taking[card]]
        wanted = {card[0] for card in tables[family]}
        return (
            len({card[0] for card in mine if game.worth((card, *taking[card]))}),
            sum(not taking[card] and not points[card] for card in hands[family]),
            fsum(chances[card] for card in hidden[family] if PARTNER[card[0]] in wanted),
        )

    pressures = {family: pressure(family) for family in FAMILIES}
    overall = list(map(fsum, zip(*pressures.values(), strict=True)))
    stock = view.stock_size
    clock = [stock / 12 - 1, 4 / (stock + 2), len(view.hand) == 1, (stock - 1) % game.seats / 2]

    def outlook(family: str, hand: Cards, table: Cards) -> Outlook:
        # For each of the family's two ranks, in each of four places: cards, scoring cards, points.
        cells = [0.0] * 24
        places = [(card, 0, 1.0) for card in hand] + [(card, 3, 1.0) for card in table]
        for card in hidden[family]:
            places += (card, 6, chances[card]), (card, 9, 1 - chances[card])
        for card, cell, share in places:
            cell += 12 * (card[0] != family)
            cells[cell] += share
            if points[card]:
                cells[cell + 1] += share
                cells[cell + 2] += share * points[card] / (20 if family == "A" else 8)
        elsewhere = [
            (every - own) / 3 for every, own in zip(overall, pressures[family], strict=True)
        ]
        kind = [family == "A", family == "5", family in "TJQK", "AS" in hand, "AS" in table]
        return Outlook(game.worth(hand + table + hidden[family]), cells + elsewhere + clock + kind)

    options = []
    for move in distinct_moves(game, view):
        card, taken = move.card, view.moves[move]
        family = FAMILY[card[0]]
        table = without(tables[family], taken) if taken else (*tables[family], card)
        after = outlook(family, without(hands[family], (card,)), table)
        options.append(Option(move, family, game.worth((card, *taken)) if taken else 0, after))
    return {f: outlook(f, hands[f], tables[f]) for f in FAMILIES}, options


@cache
def _network(seats: int) -> list[list[list[float]]]:
    """Layers of units, each a list of weights that ends with its bias."""
    weights = iter(array("h", a2b_base64(WEIGHTS[seats])))
    return [
        [[next(weights) * WEIGHT_UNIT for _ in range(inputs + 1)] for _ in range(units)]
        for inputs, units in pairwise(LAYERS)
    ]


def expected(seats: int, outlook: Outlook) -> float:
    if not outlook.stake:
        return 0
    signals = outlook.features
    for layer in _network(seats):
        inputs = [*signals, 1]
        sums = [fsum(map(mul, unit, inputs)) for unit in layer]  # fsum is the same on every Python
        signals = [total if total > 0 else 0 for total in sums]
    return outlook.stake * (1 / seats + sums[0])


def judge(game: Fishing, view: View, random: Random) -> Iterator[dict[Move, float]]:
    alone, options = outlooks(game, view)
    waiting = {}
    for family, outlook in alone.items():
        yield {}
        waiting[family] = expected(game.seats, outlook)
    values = {}
    for move, family, points, outlook in options:
        yield {}
        others = fsum(waiting.values()) - waiting[family]
        values[move] = points + expected(game.seats, outlook) + others
    yield values
