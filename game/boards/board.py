"""A board: the games of everyone who has played one deal from one seat."""

from collections.abc import Iterable
from typing import NamedTuple

from game.boards.entries import MOST_ENTRIES, Entry, make_entry
from game.formats.record import Record
from game.match.match import Match
from game.seats import kinds_of

IN_A_LINK = 24  # With more entries than this, a link has the sender's and the best of the rest.


class Board(NamedTuple):
    entries: tuple[Entry, ...] = ()  # The best come first.
    own_name: str | None = None  # Once the player has a line, this is the name on it.

    def entry(self, packed: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.packed == packed), None)

    def merged(self, entries: Iterable[Entry], record: Record, seat: int) -> "Board":
        """If any copy of a line has a mark, it keeps that mark."""
        lines: dict[object, Entry] = {}
        for entry in (*self.entries, *entries):
            known = lines.setdefault(entry.line, entry)
            if entry != known:
                lines[entry.line] = make_entry(
                    record._replace(moves=entry.moves),
                    entry.name,
                    assisted=entry.assisted or known.assisted,
                    second_try=entry.second_try or known.second_try,
                )
        ranked = sorted(lines.values(), key=lambda entry: (-entry.scores[seat], entry.packed))
        return self._replace(entries=tuple(ranked[:MOST_ENTRIES]))

    def standings(self, match: Match) -> tuple[Entry, tuple[Entry, ...]]:
        """Return a finished game's own line, and all the lines with the best first."""
        # A change of level on the way makes a game assisted, beside those of others.
        changed = not {*match.credit.levels_used} <= {*kinds_of(match.players)}
        own = make_entry(
            match.record,
            self.own_name or "",
            assisted=match.credit.assisted or changed,
            second_try=match.credit.practice,
        )
        lines = self.merged([own], match.record, match.first_person).entries
        return next((entry for entry in lines if entry.line == own.line), own), lines
