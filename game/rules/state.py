"""Where every card is, hidden ones included. A state is never changed, only replaced."""

from collections.abc import Iterator
from typing import NamedTuple, TypeVar

from game.rules.cards import Card, Cards, without
from game.rules.view import Event, PastMove

T = TypeVar("T")

BUCKETS = 64


class Positions(NamedTuple):
    """An immutable set. Adding copies one bucket, not thousands of positions at every turn."""

    buckets: tuple[tuple[str, ...], ...] = ((),) * BUCKETS

    def has(self, position: str) -> bool:
        return position in self.buckets[hash(position) % BUCKETS]

    def adding(self, position: str) -> "Positions":
        index = hash(position) % BUCKETS
        return Positions(replaced(self.buckets, index, (*self.buckets[index], position)))


class State(NamedTuple):
    hands: tuple[Cards, ...]
    table: Cards  # oldest first
    stock: Cards  # top first
    piles: tuple[Cards, ...]
    turn: int | None  # None once the game is over
    past: tuple[PastMove, ...] = ()  # kept only where there are choices to learn from
    turns: int = 0
    met: Positions = Positions()  # kept only where a position can come round again
    paid: tuple[int, ...] = ()  # by seat, what it has been paid less what it has paid


EventStates = Iterator[tuple[Event, State]]


class Step(NamedTuple):
    """A deal or a turn: where it ends, and each event on the way with the state it left."""

    state: State
    event_states: tuple[tuple[Event, State], ...] = ()

    @property
    def events(self) -> tuple[Event, ...]:
        return tuple(event for event, _ in self.event_states)


def replaced(items: tuple[T, ...], index: int, value: T) -> tuple[T, ...]:
    return (*items[:index], value, *items[index + 1 :])


def collected(state: State, seat: int, cards: Cards) -> State:
    """Return the state with cards moved from the table to a seat's pile."""
    piles = replaced(state.piles, seat, state.piles[seat] + cards)
    return state._replace(table=without(state.table, cards), piles=piles)


def laid(state: State, card: Card) -> State:
    return state._replace(table=(*state.table, card))
