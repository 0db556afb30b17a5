"""How far one game has got: its record, each step of it, and the moves that were taken back."""

from collections.abc import Iterator
from typing import NamedTuple

from game.formats.record import Record
from game.rules.cards import FACE_DOWN, Card, Cards
from game.rules.moves import Move
from game.rules.outcome import Outcome
from game.rules.state import Step
from game.rules.view import Event, View

Frames = list[tuple[Event, View]]


class Progress(NamedTuple):
    """Where a method takes `moves`, it answers for the time when that many had been made."""

    record: Record
    steps: tuple[Step, ...]
    undone: tuple[Move, ...] = ()

    @classmethod
    def of(cls, record: Record, undone: tuple[Move, ...] = ()) -> "Progress":
        return cls(record, tuple(record.replay()), undone)

    @property
    def outcome(self) -> Outcome:
        """The outcome of a game that is over."""
        outcome = self.record.game.outcome(self.steps[-1].state)
        assert outcome
        return outcome

    def turn(self, moves: int = -1) -> int | None:
        return self.steps[moves].state.turn

    def scores(self, moves: int = -1) -> tuple[int, ...]:
        return self.record.game.scores(self.steps[moves].state)

    def view(self, seat: int, moves: int = -1) -> View:
        return self.record.game.view(self.steps[moves].state, seat)

    def events(self, moves: int) -> tuple[Event, ...]:
        return self.steps[moves].events

    def frames(self, seat: int, moves: int) -> Frames:
        """Return a turn's events, each with the seat's view after it."""
        game = self.record.game
        pairs = self.steps[moves].event_states
        return [(event, game.view(state, seat, mid_turn=True)) for event, state in pairs]

    def as_dealt(self) -> tuple[tuple[Cards, ...], Cards, Cards] | None:
        """Return every hand, the table and the stock, but only once they are no secret."""
        state = self.steps[0].state
        awarded = sum((event.cards for event in self.events(0)), ())
        return (state.hands, state.table + awarded, state.stock) if self.turn() is None else None

    def turns_of(self, seat: int) -> Iterator[tuple[View, Move]]:
        """Yield each move that a seat has made, after the view that it had."""
        for made, move in enumerate(self.record.moves):
            if self.turn(made) == seat:
                yield self.view(seat, made), move

    def places(self, seat: int, moves: int = -1) -> tuple[Card | None, ...]:
        """Return a seat's hand in the order dealt, with a gap for each card that was played."""
        held = self.steps[moves].state.hands[seat]
        if self.record.game.blind:
            return (FACE_DOWN if held else None,)
        return tuple(card if card in held else None for card in self.steps[0].state.hands[seat])

    def after(self, move: Move) -> "Progress":
        step = self.record.game.play(self.steps[-1].state, move)
        move = move._replace(card=step.events[0].card)  # It may have been face down.
        record = self.record._replace(moves=(*self.record.moves, move))
        undone = self.undone[1:] if self.undone[:1] == (move,) else ()
        return Progress(record, (*self.steps, step), undone)

    def back_to(self, moves: int) -> "Progress":
        undone = self.record.moves[moves:] + self.undone
        return Progress(self.record.up_to(moves), self.steps[: moves + 1], undone)
