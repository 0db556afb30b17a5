"""A board: the lines of everyone who plays the same deals from the same seat."""

from collections.abc import Iterable
from typing import NamedTuple

from game.boards.entries import Entry
from game.boards.lines import MOST_LINES, Line, pack_line
from game.people import Person, told_apart

IN_A_LINK = 24  # With more lines than this, a link has the sender's and the best of the rest.


class Standing(NamedTuple):
    place: int  # Equals share one.
    line: Line
    person: Person  # with a face that nobody else on the board has
    total: int
    is_own: bool


class Board(NamedTuple):
    seat: int
    lines: tuple[Line, ...] = ()  # The best come first.
    owner: Person = Person()  # who is playing it on this device
    strangers: frozenset[int] = frozenset()  # namesakes who, the owner says, are other people
    was_sent: bool = False

    def line(self, id: int) -> Line | None:
        return next((line for line in self.lines if id in line.ids), None)

    @property
    def others(self) -> list[Line]:
        return [line for line in self.lines if self.owner.id not in line.ids]

    @property
    def own_line(self) -> Line:
        """It joins the lines only when there is something to send or to keep."""
        people = (line.person for line in self.lines)
        return self.line(self.owner.id) or Line.of(self.owner.beside(people))

    def merged(self, lines: Iterable[Line]) -> "Board":
        """Return the union, which is the same in any order. Lines that share an id are one."""
        union = list(self.lines)
        for line in lines:
            for same in [known for known in union if known.ids & line.ids]:
                union.remove(same)
                line = line.merged(same, self.seat)
            union.append(line)
        union.sort(key=lambda line: (-line.total(self.seat), line.person.id))
        kept = (one for n, one in enumerate(union) if n < MOST_LINES or self.owner.id in one.ids)
        return self._replace(lines=tuple(kept))

    def with_own_entry(self, entry: Entry) -> "Board":
        own = self.own_line
        return self.merged([own._replace(entries=(*own.entries, entry))])

    def owned_by(self, person: Person) -> "Board":
        """Take up the owner's name and face, which may have changed."""
        board = self._replace(owner=person)
        own = board.line(person.id)
        if not own or (own.person.name, own.person.animal) == (person.name, person.animal):
            return board
        return board.merged([own.renamed(person.beside(line.person for line in board.others))])

    def claimed(self, line: Line) -> "Board":
        """The owner says that a line is theirs. Its games were played first, so they stand."""
        if own := self.line(self.owner.id):
            entries = line.entries + own.entries[len(line.entries) :]
            line = line._replace(ids=line.ids | own.ids, entries=entries).renamed(line.person)
        rest = tuple(one for one in self.lines if not one.ids & line.ids)
        return self._replace(lines=rest, owner=line.person).merged([line.merged(line, self.seat)])

    def namesake(self) -> Line | None:
        """Return a line that may be the owner's own, from another browser."""

        def known_as(person: Person) -> str:
            return person.name.casefold() or person.animal

        unasked = (line for line in self.others if not line.ids & self.strangers)
        own = known_as(self.own_line.person)
        return next((line for line in unasked if known_as(line.person) == own), None)

    def standings(self) -> list[Standing]:
        """Rank everyone over the deals that the owner has played, so as to tell of no other."""
        own = self.own_line
        lines = [own, *self.others]
        totals = [line.total(self.seat, deals=len(own.entries)) for line in lines]
        people = told_apart([line.person for line in lines])
        standings = (
            Standing(1 + sum(other > total for other in totals), line, person, total, line is own)
            for line, person, total in zip(lines, people, totals, strict=True)
        )
        return sorted(standings, key=lambda one: (one.place, one.person.id))

    def packed(self) -> str:
        """Return what a link holds: the owner's line first, if it has joined the rest."""
        lines = [*filter(None, [self.line(self.owner.id)]), *self.others]
        return ",".join(map(pack_line, lines[:IN_A_LINK]))
