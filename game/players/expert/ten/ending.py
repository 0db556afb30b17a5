"""The last turns at two seats, solved over every way that the unseen cards can lie."""

from collections import Counter
from collections.abc import Iterator
from itertools import combinations
from math import fsum, prod

from game.players.expert.ten.families import distinct_moves
from game.players.greedy import merit
from game.rules.cards import Card, Cards, in_order, without
from game.rules.moves import Move
from game.rules.ten import Fishing
from game.rules.view import View

LAST_TURNS = 2  # the seat's own. With these there is one choice left, so nothing is estimated

Landing = tuple[Card, Cards]  # a card and what it takes


def _less(cards: Cards, card: Card) -> Cards:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]


class Ending:
    """Values are what the seat still gains. The other plays as Hard does, or else at its best."""

    def __init__(self, game: Fishing, bottom: Card | None, greedy: bool) -> None:
        self._game = game
        self._bottom = bottom
        self._greedy = greedy
        self._solved: dict[tuple[Cards, Cards, Cards, Cards], float] = {}

    def after(
        self, ours: bool, landing: Landing, hand: Cards, other: Cards, table: Cards, stock: Cards
    ) -> float:
        """Return the value of playing a card from `hand`, with the flip and all that follows."""
        gain, table = self._land(ours, landing, table)
        hand = _less(hand, landing[0])
        total = 0.0
        if not stock:
            assert self._bottom
            return gain + self._land(ours, self._flip(table, self._bottom), table)[0]
        for flip, count in Counter(stock).items():
            won, left = self._land(ours, self._flip(table, flip), table)
            total += count * (won + self._turn(not ours, other, hand, left, _less(stock, flip)))
        return gain + total / len(stock)

    def _turn(self, ours: bool, hand: Cards, other: Cards, table: Cards, stock: Cards) -> float:
        if not hand:
            return 0
        game = self._game
        position = (hand, other, table, stock)
        if position not in self._solved:
            landings = [self._flip(table, card) for card in hand]
            if greedy := self._greedy and not ours:
                best = max(merit(game, *landing) for landing in landings)
                landings = [landing for landing in landings if merit(game, *landing) == best]
            else:
                aimed = ((card, to) for card in hand for to in game.partners(table, card)[1:])
                landings += [(card, game.takes(table, card, to)) for card, to in aimed]
            values = [self.after(ours, landing, *position) for landing in landings]
            mean = fsum(values) / len(values)
            self._solved[position] = max(values) if ours else mean if greedy else min(values)
        return self._solved[position]

    def _flip(self, table: Cards, card: Card) -> Landing:
        return card, self._game.takes(table, card)

    def _land(self, ours: bool, landing: Landing, table: Cards) -> tuple[int, Cards]:
        card, taken = landing
        if not taken:
            return 0, in_order((*table, card))
        cards = (card, *taken)
        gain = self._game.gain(cards) if ours else -self._game.payment(cards)
        return gain, without(table, taken)


def solve(
    game: Fishing, view: View, odds: dict[Card, float], greedy: bool
) -> Iterator[dict[Move, float]]:
    """Return each move's value, in steps.

    `odds` says how well each unseen card would fit with the other seat's play.
    """
    ending = Ending(game, view.bottom, greedy)
    unseen = view.unseen()
    hands = list(combinations(unseen, view.hand_sizes[1 - view.seat]))
    weights = [prod(odds[card] for card in hand) for hand in hands]
    values = dict.fromkeys(distinct_moves(game, view), 0.0)
    for theirs, weight in zip(hands, weights, strict=True):
        position = (view.hand, theirs, in_order(view.table), without(unseen, theirs))
        for move in values:
            value = ending.after(True, (move.card, view.moves[move]), *position)
            values[move] += value * weight / fsum(weights)
        yield {}
    yield values
