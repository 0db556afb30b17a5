"""A board: the games of everyone who has played one deal from one seat."""

from collections.abc import Iterable
from typing import NamedTuple

from game.boards.entries import MOST_ENTRIES, Entry, make_entry
from game.formats.record import Record
from game.rules.cards import Card

IN_A_LINK = 24  # With more entries than this, a link has the sender's and the best of the rest.


class Board(NamedTuple):
    entries: tuple[Entry, ...] = ()  # The best come first.
    own_name: str | None = None  # Once the player has a line, this is the name on it.

    def entry(self, packed: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.packed == packed), None)

    def merged(self, entries: Iterable[Entry], record: Record, seat: int) -> "Board":
        """A line is a name and its moves. If any copy of it has a mark, it keeps that mark."""
        lines: dict[object, Entry] = {}
        for entry in (*self.entries, *entries):
            known = lines.setdefault(entry[:2], entry)
            if entry != known:
                marks = entry.assisted or known.assisted, entry.second_try or known.second_try
                lines[entry[:2]] = make_entry(
                    record._replace(moves=entry.moves), entry.name, *marks
                )
        ranked = sorted(lines.values(), key=lambda entry: (-entry.scores[seat], entry.packed))
        return self._replace(entries=tuple(ranked[:MOST_ENTRIES]))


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
