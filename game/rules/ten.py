"""Chinese Ten: pair cards that make ten, and score the red ones."""

from math import ceil
from operator import add
from typing import ClassVar

from game.rules.cards import DECK, RANKS, Card, Cards, blocks, is_red
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.options import Number, Rules, Switch
from game.rules.outcome import Reason
from game.rules.state import EventStates, State, Step, collected, laid
from game.rules.view import Event

PARTNER = dict(zip("A23456789TJQK", "98765432ATJQK", strict=True))
RED_POINTS = {"A": 20, **{rank: int(rank) for rank in "2345678"}, **dict.fromkeys("9TJQK", 10)}
BLACK_ACES = (("AS", 30), ("AC", 40))
USUAL_ACES = {1: 2, 2: 0, 3: 1, 4: 2}  # how many of them score, by seats
BOTH_RED_FIVES = frozenset(("5H", "5D"))

ACES = Number("aces", allowed=range(3), offered=(None, 0, 1, 2))
RED_FIVES = Number("red-fives", allowed=(5, 10, 20), offered=(None, 5, 10, 20))
PEEK = Switch("peek")


class Fishing(Game):
    """The turn that both forms share: play a card, then flip one."""

    unit = "points"
    flips = True

    def __init__(self, seats: int, rules: Rules = ()) -> None:
        super().__init__(seats, rules)
        self.points = {card: RED_POINTS[card[0]] if is_red(card) else 0 for card in DECK}
        aces = ACES.value(rules)
        self.aces = USUAL_ACES[seats] if aces is None else aces
        self.points.update(BLACK_ACES[: self.aces])
        self.red_fives = RED_FIVES.value(rules) or 0

    def worth(self, cards: Cards) -> int:
        return sum(map(self.points.__getitem__, cards))

    def payment(self, cards: Cards) -> int:
        """Return what each other seat pays for one capture of these cards."""
        return self.red_fives if self.red_fives and BOTH_RED_FIVES.issubset(cards) else 0

    def gain(self, cards: Cards) -> int:
        return self.worth(cards) + self.payment(cards) * (self.seats - 1)

    def scores(self, state: State) -> tuple[int, ...]:
        scores = super().scores(state)
        return tuple(map(add, scores, state.paid)) if state.paid else scores

    def partners(self, table: Cards, card: Card) -> Cards:
        """Return the table cards that pair with a card, by value and then by age."""
        rank = PARTNER[card[0]]
        found = [other for other in table if other[0] == rank]
        return tuple(sorted(found, key=self.points.__getitem__, reverse=True))

    def _targets(self, table: Cards, card: Card) -> Cards:
        return self.partners(table, card)

    def takes(self, table: Cards, card: Card, target: Card | None = None) -> Cards:
        return (target,) if target else self.partners(table, card)[:1]

    def pairing_group(self, card: Card) -> int:
        return min(RANKS.index(card[0]), RANKS.index(PARTNER[card[0]]))

    def deal(self, deck: Cards) -> Step:
        piles = ((),) * max(self.seats, 2)  # solo has a second pile, of stolen cards
        return Step(State(blocks(deck[:24], self.seats), deck[24:28], deck[28:], piles, 0))

    def _flip_capture(self, seat: int, card: Card) -> Event:
        return Event("captured", seat, card)

    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        card = move.card
        flip = state.stock[0]
        played = [
            *self._land(state, move, Event("played", seat, card), Event("captured", seat, card))
        ]
        yield from played
        state = played[-1][1]._replace(stock=state.stock[1:])
        yield from self._land(
            state, Move(flip), Event("flipped", seat, flip), self._flip_capture(seat, flip)
        )

    def _land(self, state: State, move: Move, landing: Event, capture: Event) -> EventStates:
        """Put a card on the table, where it takes what it pairs with."""
        taken = self.takes(state.table, *move)
        state = laid(state, move.card)
        yield landing, state
        if taken:
            yield self._capture(state, capture, (*taken, move.card))

    def _capture(self, state: State, event: Event, cards: Cards) -> tuple[Event, State]:
        if payment := self.payment(cards):  # once a game at most
            shares = (self.seats - 1 if seat == event.seat else -1 for seat in range(self.seats))
            state = state._replace(paid=tuple(payment * share for share in shares))
        event = event._replace(cards=cards, worth=self.worth(cards), payment=payment)
        return event, collected(state, event.seat, cards)


class TenSolo(Fishing):
    """Alone against the stock, whose captures are stolen."""

    name = "ten-solo"
    letter = "s"
    seat_counts = range(1, 2)

    def goals(self) -> dict[str, int]:
        return {"good": 180, "excellent": 230}

    def _flip_capture(self, seat: int, card: Card) -> Event:
        return Event("stolen", 1, card)

    def winners(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        return (0,) if scores[0] >= self.goals()["good"] else ()

    def _reason(self, state: State) -> Reason:
        score = self.scores(state)[0]
        goals = self.goals()
        return (
            "excellent"
            if score >= goals["excellent"]
            else "good"
            if score >= goals["good"]
            else "short"
        )


class Ten(Fishing):
    """For 2 to 4 seats. Two opening specials make sure that every card can be captured."""

    name = "ten"
    letter = "t"
    seat_counts = range(2, 5)
    options = (ACES, RED_FIVES, PEEK)
    presets: ClassVar = {"standard": (), "taiwan": ("red-fives-10", "peek")}

    @property
    def inflated(self) -> bool:
        return bool(self.red_fives) or self.aces > USUAL_ACES[self.seats]

    def goals(self) -> dict[str, int]:
        return {"target": ceil(self.worth(DECK) / self.seats)}

    def deal(self, deck: Cards) -> Step:
        state = super().deal(deck).state
        cards = state.table
        dealer = self.seats - 1
        if all(card[0] == PARTNER[cards[0][0]] for card in cards):
            event, state = self._capture(state, Event("awarded", dealer, cards[-1]), cards)
            return Step(state, ((event, state),))
        return Step(state)

    def takes(self, table: Cards, card: Card, target: Card | None = None) -> Cards:
        # Three of a self-pairing rank can only have been dealt there.
        partners = self.partners(table, card)
        if len(partners) == 3 and partners[0][0] == card[0]:
            return partners
        return super().takes(table, card, target)

    def taken_together(self, table: Cards) -> Cards:
        return next((taken for card in table if len(taken := self.takes(table, card)) == 3), ())

    def _seen_bottom(self, state: State, seat: int) -> Card | None:
        peeks = seat == self.seats - 1 and PEEK.value(self.rules)
        return state.stock[-1] if peeks and state.stock else None
