"""A line: one person and their entries, deal by deal. A link names each person once."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from game.formats import packing
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.leaderboard import old_entries
from game.leaderboard.entries import Entry, EntryFlag, read_entry
from game.people import IDS, Person
from game.rules.errors import Malformed

PREFIX = "0"  # Format 3's entries never begin with this.
MOST_LINES = 99
MOST_DEALS = 7
MOST_IDS = 32
MOST_RENAMINGS = 15


class Line(NamedTuple):
    person: Person
    entries: tuple[Entry, ...] = ()
    renamings: int = 0  # so that the latest name and face stand
    joined_ids: tuple[int, ...] = ()  # Format 4 could make one line of several people's.

    def total(self, seat: int, deals: int = MOST_DEALS) -> int:
        return sum(entry.scores[seat] for entry in self.entries[:deals])

    def has(self, mark: EntryFlag, deals: int = MOST_DEALS) -> bool:
        return any(mark in entry.flags for entry in self.entries[:deals])

    def continues(self, other: "Line") -> bool:
        return self.entries[: len(other.entries)] == other.entries

    def merged(self, other: "Line", seat: int) -> "Line":
        """Return two copies of one person's line as one.

        Of two games on one deal a first try stands, and then the lower, so that none gains by two.
        """

        def precedence(entry: Entry) -> tuple[bool, int, bool, int]:
            tried = EntryFlag.SECOND_TRY in entry.flags
            helped = EntryFlag.ASSISTED in entry.flags
            return tried, entry.scores[seat], not helped, entry.number

        latest = max(self, other, key=lambda line: (line.renamings, line.person))
        longer = max(self.entries, other.entries, key=len)
        both = [
            min(pair, key=precedence) for pair in zip(self.entries, other.entries, strict=False)
        ]
        return latest._replace(entries=(*both, *longer[len(both) :]))

    def renamed(self, person: Person) -> "Line":
        renamings = min(self.renamings + 1, MOST_RENAMINGS)
        return self._replace(person=person._replace(id=self.person.id), renamings=renamings)


def pack_line(line: Line) -> str:
    """Return a line as text.

    A line is one number: each part is a digit in a base of its own, and the name is the rest.
    """
    ids = line.joined_ids or (line.person.id,)
    digits = [
        (len(ids) - 1, MOST_IDS),
        *((id, IDS.stop) for id in ids),
        (packing.face_as_number(line.person), packing.FACES),
        (line.renamings, MOST_RENAMINGS + 1),
        (len(line.entries), MOST_DEALS + 1),
        *((entry.number, entry.span) for entry in line.entries),
    ]
    number = packing.name_as_number(line.person.name)
    for digit, base in reversed(digits):
        number = number * base + digit
    return PREFIX + packing.in_base_36(number)


def read_line(text: str, deals: Sequence[Record]) -> Line:
    return _read_line(text, tuple(deal.up_to(0) for deal in deals))


@lru_cache(maxsize=MOST_LINES)  # The same lines come in every link, and each is a replay.
def _read_line(text: str, deals: tuple[Record, ...]) -> Line:
    if not text.lstrip().startswith(PREFIX):
        if len(deals) > 1:
            raise Malformed("error.link_damaged")
        person, entry = old_entries.read_format_3(deals[0], text)
        return Line(person, (entry,))
    number = packing.from_base_36(text)

    def digit(base: int) -> int:
        nonlocal number
        number, value = divmod(number, base)
        return value

    ids = tuple(digit(IDS.stop) for _ in range(digit(MOST_IDS) + 1))
    face = packing.number_as_face(digit(packing.FACES))
    renamings = digit(MOST_RENAMINGS + 1)
    if (played := digit(MOST_DEALS + 1)) > len(deals):
        raise Malformed("error.link_damaged")
    entries = []
    for deal in deals[:played]:
        entries.append(read_entry(deal, number))
        number //= entries[-1].span
    person = face._replace(name=packing.number_as_name(number))
    if len(ids) == 1:
        return Line(person._replace(id=ids[0]), tuple(entries), renamings)
    # A joined line gets an id that is nobody's, so that no device writes to it.
    nobodys = IDS[crc32(str(ids).encode()) % len(IDS)]
    return Line(person._replace(id=nobodys), tuple(entries), renamings, joined_ids=ids)


def read_lines(fields: Fields, deals: Sequence[Record]) -> tuple[Line, ...]:
    """Return the lines in a link, the sender's first."""
    if "beat" in fields and deals[0].game.seats == 1:
        person, entry = old_entries.read_format_2(deals[0], fields)
        return (Line(person, (entry,)),)
    if not fields.get("board") or deals[0].game.blind:
        return ()
    if fields["board"].startswith(PREFIX) and "check" not in fields:  # They have none of their own.
        raise Malformed("error.link_damaged")
    return tuple(read_line(text, deals) for text in fields["board"].split(",")[:MOST_LINES])
