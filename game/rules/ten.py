"""Chinese Ten: pair cards that make ten, and score the red ones."""

from game.rules.cards import DECK, RANKS, Card, Cards, blocks, is_red
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.options import Rules
from game.rules.outcome import Reason
from game.rules.state import EventStates, State, Step, collected, laid
from game.rules.view import Event

PARTNER = dict(zip("A23456789TJQK", "98765432ATJQK", strict=True))
RED_POINTS = {"A": 20, **{rank: int(rank) for rank in "2345678"}, **dict.fromkeys("9TJQK", 10)}
BLACK_ACES = {1: {"AS": 30, "AC": 40}, 2: {}, 3: {"AS": 30}, 4: {"AS": 30, "AC": 40}}


class Fishing(Game):
    """The turn that both forms share: play a card, then flip one."""

    unit = "points"
    flips = True

    def __init__(self, seats: int, rules: Rules = ()) -> None:
        super().__init__(seats, rules)
        self.points = {card: RED_POINTS[card[0]] if is_red(card) else 0 for card in DECK}
        self.points |= BLACK_ACES[seats]

    def worth(self, cards: Cards) -> int:
        return sum(map(self.points.__getitem__, cards))

    def partners(self, table: Cards, card: Card) -> Cards:
        """The most valuable first, then the oldest."""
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
        card, flip = move.card, state.stock[0]
        for play, stock, landing, capture in (
            (move, state.stock, Event("played", seat, card), Event("captured", seat, card)),
            (
                Move(flip),
                state.stock[1:],
                Event("flipped", seat, flip),
                self._flip_capture(seat, flip),
            ),
        ):
            taken = self.takes(state.table, *play)
            state = laid(state._replace(stock=stock), landing.card)
            yield landing, state
            if taken:
                cards = (*taken, landing.card)
                state = collected(state, capture.seat, cards)
                yield capture._replace(cards=cards, worth=self.worth(cards)), state


class TenSolo(Fishing):
    """Alone against the stock, whose captures are stolen."""

    name = "ten-solo"
    seat_counts = range(1, 2)

    def goals(self) -> dict[str, int]:
        return {"good": 180, "excellent": 230}

    def _flip_capture(self, seat: int, card: Card) -> Event:
        return Event("stolen", 1, card)

    def winners(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        return (0,) if scores[0] >= self.goals()["good"] else ()

    def _reason(self, state: State) -> Reason:
        score, goals = self.scores(state)[0], self.goals()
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
    seat_counts = range(2, 5)

    def goals(self) -> dict[str, int]:
        return {"target": self.worth(DECK) // self.seats}

    def deal(self, deck: Cards) -> Step:
        state = super().deal(deck).state
        cards, dealer = state.table, self.seats - 1
        if all(card[0] == PARTNER[cards[0][0]] for card in cards):
            event = Event("awarded", dealer, cards[-1], cards, self.worth(cards))
            state = collected(state, dealer, cards)
            return Step(state, ((event, state),))
        return Step(state)

    def takes(self, table: Cards, card: Card, target: Card | None = None) -> Cards:
        # Three of a self-pairing rank can only have been dealt there.
        partners = self.partners(table, card)
        if len(partners) == 3 and partners[0][0] == card[0]:
            return partners
        return super().takes(table, card, target)
