"""What a link to a game between friends holds besides its position."""

import re
from typing import NamedTuple

from game.formats import packing
from game.formats.link_fields import Fields
from game.formats.seating import FRIEND, read_name
from game.people import Person
from game.rules.errors import Malformed, excerpt

HIGHEST_COUNT = 999_999


class Friends(NamedTuple):
    """Each tuple is by seat, or else empty."""

    people: tuple[Person, ...] = ()
    wins: tuple[int, ...] = ()  # from their earlier games
    take_backs: tuple[int, ...] = ()
    seat_changes: tuple[int, ...] = ()
    unsent: int = 0  # In a player's own address, this many of the last moves weren't sent.


def write_friends(friends: Friends, kinds: tuple[str, ...]) -> Fields:
    """Return the link's fields. A lone friend's name goes in `by`, where format 2 looks for it."""
    names = [person.name for person in friends.people]
    by = ""
    if kinds.count(FRIEND) == 1:
        by = names[kinds.index(FRIEND)]
        names[kinds.index(FRIEND)] = ""
    packed = (name and packing.pack_number(packing.name_as_number(name)) for name in names)
    return {
        "by": packing.pack_name(by),
        "names": ",".join(packed).rstrip(","),
        "faces": ",".join(map(packing.pack_face, friends.people)).rstrip(","),
        "tally": _write_counts(friends.wins),
        "undid": _write_counts(friends.take_backs),
        "swapped": _write_counts(friends.seat_changes),
        "unsent": _write_counts((friends.unsent,)),
    }


def read_friends(fields: Fields, kinds: tuple[str, ...]) -> Friends:
    def by_seat(name: str) -> list[str]:
        return [*fields.get(name, "").split(","), *[""] * len(kinds)][: len(kinds)]

    names = [
        text.strip() and packing.number_as_name(packing.unpack_number(text))
        for text in by_seat("names")
    ]
    if by := read_name(packing.unpack_name(fields.get("by", ""))):
        names[kinds.index(FRIEND)] = by
    return Friends(
        people=tuple(map(packing.unpack_face, by_seat("faces"), names)),
        wins=_read_counts(fields, "tally", len(kinds)),
        take_backs=_read_counts(fields, "undid", len(kinds)),
        seat_changes=_read_counts(fields, "swapped", len(kinds)),
        unsent=sum(_read_counts(fields, "unsent", 1)),
    )


def _write_counts(counts: tuple[int, ...]) -> str:
    return ",".join(str(min(count, HIGHEST_COUNT)) for count in counts) if any(counts) else ""


def _read_counts(fields: Fields, name: str, length: int) -> tuple[int, ...]:
    counts = text.replace(" ", "").split(",") if (text := fields.get(name)) else []
    if counts and not (
        len(counts) == length and all(re.fullmatch("[0-9]{1,6}", n) for n in counts)
    ):
        raise Malformed("error.value", field=name, found=excerpt(text))
    return tuple(map(int, counts))
