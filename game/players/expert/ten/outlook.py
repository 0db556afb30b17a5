"""Each family's position, as inputs for the network that values it."""

from math import fsum, prod
from typing import NamedTuple

from game.players.expert.ten.families import FAMILIES, FAMILY, by_family, distinct_moves
from game.rules.cards import Card, Cards, without
from game.rules.moves import Move
from game.rules.ten import PARTNER, Fishing
from game.rules.view import View

THREATS = (1, 10, 20)  # sizes of capture that the others may have in hand


class Outlook(NamedTuple):
    """One family just after the seat's play."""

    stake: int  # its points still in play
    features: list[float]


class Option(NamedTuple):
    move: Move
    family: str
    points: int
    outlook: Outlook


def outlooks(
    game: Fishing, view: View, held: dict[Card, float], style: list[float]
) -> tuple[dict[str, Outlook], list[Option]]:
    """Return each family if left alone this turn, and each move with its family afterwards."""
    points = game.points
    bottom = view.bottom
    held = held | {bottom: 0} if bottom else held
    hands, tables, hidden = map(by_family, (view.hand, view.table, tuple(held)))
    taking = {card: view.moves[Move(card)] for card in view.hand}

    def pressure(family: str) -> tuple[float, ...]:
        """Return what else there is to do with a turn, for us and for the others."""
        mine = [card for card in hands[family] if taking[card]]
        wanted = {card[0] for card in tables[family]}
        return (
            len({card[0] for card in mine if game.worth((card, *taking[card]))}),
            sum(not taking[card] and not points[card] for card in hands[family]),
            fsum(held[card] for card in hidden[family] if PARTNER[card[0]] in wanted),
        )

    pressures = {family: pressure(family) for family in FAMILIES}
    overall = list(map(fsum, zip(*pressures.values(), strict=True)))
    ours = [(card, game.gain((card, *taken))) for card, taken in taking.items() if taken]
    wanted = {PARTNER[card[0]] for card in view.table}
    theirs = [(c, game.gain((c, *game.takes(view.table, c)))) for c in held if c[0] in wanted]
    stock = view.stock_size
    clock = [stock / 12 - 1, 4 / (stock + 2), len(view.hand) == 1, (stock - 1) % game.seats / 2]

    def surroundings(family: str) -> list[float]:
        """Return what doesn't depend on the move."""
        best = max((gain for card, gain in ours if FAMILY[card[0]] != family), default=0)
        rivals = [(1 - held[card], gain) for card, gain in theirs if FAMILY[card[0]] != family]
        threats = [1 - prod(p for p, gain in rivals if gain >= least) for least in THREATS]
        costly = sum(FAMILY[c[0]] != family and points[c] > 0 and not taking[c] for c in taking)
        sides = [
            1 - prod(1 - held[card] for card in hidden[family] if (card[0] == family) == first)
            for first in (True, False)
        ]
        last = [0.0] * 3
        if bottom and FAMILY[bottom[0]] == family:
            last = [bottom[0] == family, bottom[0] != family, points[bottom] / 20]
        return [*style, min(best, 40) / 20, *threats, costly / 3, *sides, bool(bottom), *last]

    around = {family: surroundings(family) for family in FAMILIES}

    def outlook(family: str, hand: Cards, table: Cards) -> Outlook:
        cards = hand + table + hidden[family]
        if not (stake := game.gain(cards)):
            return Outlook(0, [])
        # For each of the family's two ranks, in each of four places: cards, scoring cards, points.
        cells = [0.0] * 24
        places = [(card, 0, 1.0) for card in hand] + [(card, 3, 1.0) for card in table]
        for card in hidden[family]:
            places += (card, 6, held[card]), (card, 9, 1 - held[card])
        for card, cell, share in places:
            cell += 0 if card[0] == family else 12
            cells[cell] += share
            if points[card]:
                cells[cell + 1] += share
                cells[cell + 2] += share * points[card] / (20 if family == "A" else 8)
        elsewhere = [
            (every - own) / 3 for every, own in zip(overall, pressures[family], strict=True)
        ]
        kind = [family == "A", family == "5", family in "TJQK", "AS" in hand, "AS" in table]
        rules = [game.payment(cards) / 10, game.aces / 2 if family == "A" else 0, "AC" in table]
        return Outlook(stake, [*cells, *elsewhere, *clock, *kind, *around[family], *rules])

    options = []
    for move in distinct_moves(game, view):
        card = move.card
        taken = view.moves[move]
        family = FAMILY[card[0]]
        table = without(tables[family], taken) if taken else (*tables[family], card)
        after = outlook(family, without(hands[family], (card,)), table)
        options.append(Option(move, family, game.gain((card, *taken)) if taken else 0, after))
    return {f: outlook(f, hands[f], tables[f]) for f in FAMILIES}, options
