"""A board: the lines of everyone who plays the same deals from the same seat."""

from collections.abc import Iterable
from typing import NamedTuple

from game.leaderboard.entries import Entry
from game.leaderboard.lines import MOST_LINES, Line, pack_line
from game.people import Person, told_apart

IN_A_LINK = 24  # With more lines than this, a link has the sender's and the best of the rest.


class Standing(NamedTuple):
    place: int | None  # Equals share one. Someone who is behind with deals still to play has none.
    line: Line
    person: Person  # with a face that nobody else on the board has
    total: int
    is_own: bool


class Leaderboard(NamedTuple):
    seat: int
    lines: tuple[Line, ...] = ()  # The best come first.
    owner: Person = Person()  # who is playing it on this device
    was_sent: bool = False
    length: int = 1  # in deals
    deal_index: int = 0  # which of them the owner's match is at

    def line(self, id: int) -> Line | None:
        return next((line for line in self.lines if line.person.id == id), None)

    @property
    def others(self) -> list[Line]:
        return [line for line in self.lines if line.person.id != self.owner.id]

    @property
    def own_line(self) -> Line:
        """The owner's line, which joins the rest only once there is something to send or keep."""
        people = (line.person for line in self.lines)
        return self.line(self.owner.id) or Line(self.owner.beside(people))

    def merged(self, lines: Iterable[Line]) -> "Leaderboard":
        """Return the union, with one line for each id. The owner's games here stay as they are."""
        union: dict[int, Line] = {}
        for line in (*self.lines, *lines):
            id = line.person.id
            if not id and self.owner.id:  # Format 2 had no ids, so it stood in for the owner's.
                continue
            known = union.get(id, line)
            if id == self.owner.id and not line.continues(known):
                line = line._replace(entries=known.entries)
            union[id] = line.merged(known, self.seat)
        ranked = sorted(union.values(), key=lambda line: (-line.total(self.seat), line.person.id))
        own = [line for line in ranked[MOST_LINES:] if line.person.id == self.owner.id]
        return self._replace(lines=(*ranked[:MOST_LINES], *own))

    @property
    def is_complete(self) -> bool:
        """Whether the owner has played every deal."""
        return len(self.own_line.entries) >= self.length

    @property
    def awaits_game(self) -> bool:
        """Whether the match's game is the next on the owner's line."""
        return len(self.own_line.entries) == self.deal_index

    def with_own_entry(self, entry: Entry) -> "Leaderboard":
        own = self.own_line
        return self.merged([own._replace(entries=(*own.entries, entry))])

    def owned_by(self, person: Person) -> "Leaderboard":
        """Take up the owner's name and face, which may have changed."""
        board = self._replace(owner=person).merged([])
        own = board.line(person.id)
        if not own or (own.person.name, own.person.animal) == (person.name, person.animal):
            return board
        return board.merged([own.renamed(person.beside(line.person for line in board.others))])

    def standings(self) -> list[Standing]:
        """Return everyone by their total over the deals that the owner has played, and no other."""
        own = self.own_line
        lines = [own, *self.others]
        deals = len(own.entries)
        totals = [line.total(self.seat, deals) for line in lines]
        comparable = {
            line.person.id: total
            for line, total in zip(lines, totals, strict=True)
            if len(line.entries) >= deals or total > totals[0]
        }
        people = told_apart([line.person for line in lines])
        standings = []
        for line, person, total in zip(lines, people, totals, strict=True):
            place = None
            if person.id in comparable:
                place = 1 + sum(other > total for other in comparable.values())
            standings.append(Standing(place, line, person, total, is_own=line is own))
        return sorted(standings, key=lambda standing: (-standing.total, standing.person.id))

    def ranked(self) -> list[Standing]:
        """Return those whom the owner can be compared with so far, and the owner."""
        return [standing for standing in self.standings() if standing.place]

    def _in_order_sent(self) -> list[Line]:
        """Return the lines in a link's order.

        The owner's line comes first, if it has joined the rest.
        """
        own = self.line(self.owner.id)
        return [own, *self.others] if own else self.others

    def packed(self) -> str:
        """Return what a link holds."""
        return ",".join(map(pack_line, self._in_order_sent()[:IN_A_LINK]))

    def left_out(self) -> list[Line]:
        """Return the lines that a link has no room for."""
        return self._in_order_sent()[IN_A_LINK:]
