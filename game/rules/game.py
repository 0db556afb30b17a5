"""What every game has in common: its state, one seat's view of it, and the events of a turn."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import ClassVar, Literal, NamedTuple, Self, TypeVar

from game.rules.cards import DECK, Card, Cards, Move, in_order, without
from game.rules.errors import Illegal, Malformed, excerpt

T = TypeVar("T")


Past = tuple[tuple[int, Cards, Move], ...]  # each move so far: by whom, and onto what table


class State(NamedTuple):
    hands: tuple[Cards, ...]
    table: Cards  # oldest first
    stock: Cards  # top first
    piles: tuple[Cards, ...]
    turn: int | None  # None once the game is over
    past: Past = ()  # kept only where there are choices to learn from
    turns: int = 0
    # The turn at which each position came up. Without choices a deal can go only one way, so all
    # its states can share this, rather than each copy it through thousands of turns.
    first_met: dict[str, int] | None = None


class View(NamedTuple):
    """All that one seat may know. The hand is sorted, so it can't betray the deck's order."""

    seat: int
    hand: Cards
    hand_sizes: tuple[int, ...]
    table: Cards
    stock_size: int
    piles: tuple[Cards, ...]
    scores: tuple[int, ...]
    turn: int | None
    past: Past
    turns: int

    def unseen(self) -> Cards:
        seen = set(self.hand).union(self.table, *self.piles)
        return tuple(card for card in DECK if card not in seen)


class Event(NamedTuple):
    """`card` lands on the table (played, flipped), or brings `cards` to the pile of `seat`."""

    kind: Literal["played", "flipped", "captured", "chained", "stolen", "awarded"]
    seat: int
    card: Card
    cards: Cards = ()
    worth: int = 0


class Step(NamedTuple):
    """A deal or a turn: where it ends, and each event on the way with the state it left."""

    state: State
    event_states: tuple[tuple[Event, State], ...] = ()

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for event, _ in self.event_states)


EventStates = Iterator[tuple[Event, State]]


class Game(ABC):
    """One game's rules, for a number of seats and a choice of house rules."""

    name: ClassVar[str]
    seat_counts: ClassVar[range]
    house_rules: ClassVar[tuple[str, ...]] = ()
    lengths: ClassVar[tuple[str, ...]] = ("",)  # house rules to pick one of, the usual one first
    unit: ClassVar[Literal["points", "cards"]] = "cards"  # what a score counts
    blind: ClassVar[bool] = False  # hands are face down, so nobody chooses anything
    leading_helps: ClassVar[bool] = True  # by default, the person gets the better seat

    def __init__(self, seats: int, rules: tuple[str, ...] = ()) -> None:
        if seats not in self.seat_counts:
            allowed = ", ".join(map(str, self.seat_counts))
            raise Malformed("error.seats", game=self.name, seats=excerpt(seats), allowed=allowed)
        for rule in rules:
            if not self.knows(rule):
                raise Malformed("error.rule", game=self.name, rule=excerpt(rule))
        self.seats = seats
        self.rules = rules

    @classmethod
    def usual(cls, seats: int | None = None) -> Self:
        return cls(seats or cls.seat_counts[0], tuple(filter(None, cls.lengths[:1])))

    def knows(self, rule: str) -> bool:
        return rule in self.house_rules

    @abstractmethod
    def deal(self, deck: Cards) -> Step: ...

    @abstractmethod
    def takes(self, table: Cards, move: Move) -> Cards:
        """The table cards that a move would capture."""

    @abstractmethod
    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        """Finish a legal move, whose card has already left the hand."""

    def _pass(self, state: State, last: Event) -> State:
        """Give the turn to the next seat that holds a card."""
        mover = state.turn or 0
        order = ((mover + ahead) % self.seats for ahead in range(1, self.seats + 1))
        return state._replace(turn=next((other for other in order if state.hands[other]), None))

    def worth(self, cards: Cards) -> int:
        return len(cards)

    def goals(self) -> dict[str, int]:
        """Named scores to aim for, lowest first."""
        return {}

    def choices(self, table: Cards, card: Card) -> tuple[Move, ...]:
        """Every legal way to play a card, the default first."""
        return (card,)

    def play(self, state: State, move: Move) -> Step:
        seat, card = state.turn, move[:2]
        if seat is None:
            raise Illegal("error.over")
        if card not in state.hands[seat]:
            raise Illegal("error.not_held", card=card, seat=seat)
        if move not in self.choices(state.table, card):
            raise Illegal("error.cannot_take", card=card, other=move[3:])
        hands = replaced(state.hands, seat, without(state.hands[seat], (card,)))
        past = () if self.blind else (*state.past, (seat, state.table, move))
        state = state._replace(hands=hands, past=past, turns=state.turns + 1)
        event_states = tuple(self._turn(state, seat, move))
        last, state = event_states[-1]
        return Step(self._pass(state, last), event_states)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(self.worth, state.piles))

    def winners(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        """More than one means a draw between them."""
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def view(self, state: State, seat: int) -> View:
        return View(
            seat=seat,
            hand=in_order(state.hands[seat]),
            hand_sizes=tuple(map(len, state.hands)),
            table=state.table,
            stock_size=len(state.stock),
            piles=state.piles,
            scores=self.scores(state),
            turn=state.turn,
            past=state.past,
            turns=state.turns,
        )


def replaced(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def collected(state: State, seat: int, cards: Cards) -> State:
    """Move cards from the table to a seat's pile."""
    piles = replaced(state.piles, seat, state.piles[seat] + cards)
    return state._replace(table=without(state.table, cards), piles=piles)


def laid(state: State, card: Card) -> State:
    return state._replace(table=(*state.table, card))
