"""A rematch follows from the game before it, so that every phone makes the same one."""

from zlib import crc32

from game.formats.packing import pack_moves
from game.formats.record import Record, numbered
from game.match.match import Match
from game.rules.cards import FRESH_DEALS


def next_deal(match: Match) -> Record:
    mark = crc32(f"{match.record.deck} {pack_moves(match.record.moves)}".encode())
    return numbered(match.game, FRESH_DEALS[mark % len(FRESH_DEALS)])


def next_order(match: Match) -> list[int]:
    """Return who moves to each seat. The lead goes round the people, and computers stay."""
    people = sorted(match.people + match.friends)
    moving = dict(zip(people, people[1:] + people[:1], strict=True))
    return [moving.get(seat, seat) for seat in range(match.game.seats)]
