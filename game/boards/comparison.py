"""Where two games on one deal parted."""

from typing import NamedTuple

from game.formats.record import Record
from game.rules.cards import Card


class Turn(NamedTuple):
    card: Card
    gain: int  # The seat's score grew by this much before its next turn.


def turns(record: Record, seat: int) -> list[Turn]:
    states = [step.state for step in record.replay()]
    made = [moves for moves, state in enumerate(states) if state.turn == seat]
    scores = [record.game.scores(states[moves])[seat] for moves in (*made, -1)]
    return [
        Turn(record.moves[moves].card, scores[n + 1] - scores[n]) for n, moves in enumerate(made)
    ]


def partings(ours: list[Turn], theirs: list[Turn]) -> list[int]:
    """Return the turn at which the two first played differently, and each that moved the gap."""
    pairs = list(enumerate(zip(ours, theirs, strict=True)))
    first = next((n for n, (one, other) in pairs if one.card != other.card), None)
    return [n for n, (one, other) in pairs if n == first or one.gain != other.gain]
