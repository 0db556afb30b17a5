"""A board's part of a saved match."""

from collections.abc import Sequence
from typing import Any

from game.formats.fields import field, list_field, require
from game.formats.packing import pack_face, unpack_face
from game.formats.record import Record
from game.formats.seating import HUMAN, read_name
from game.leaderboard import old_entries
from game.leaderboard.leaderboard import Leaderboard
from game.leaderboard.lines import pack_line, read_line, read_lines


def write_board(board: Leaderboard) -> dict[str, Any]:
    return {
        "board": list(map(pack_line, board.lines)),
        "own_name": board.owner.name,
        "own_face": pack_face(board.owner),
        "was_sent": board.was_sent,
    }


def read_board(
    data: dict[str, Any], record: Record, deals: Sequence[Record], kinds: tuple[str, ...]
) -> Leaderboard | None:
    """Return a saved match's board, if it has one.

    Format 2 kept one challenge's fields, and format 3 knew the owner only by a name.
    """
    if "board" not in data and not data.get("challenge"):
        return None
    require(data, "board", kinds.count(HUMAN) == 1 and not record.game.blind)
    challenge = field(data, "challenge", dict, {})
    lines = read_lines({name: field(challenge, name, str) for name in challenge}, deals)
    lines += tuple(read_line(text, deals) for text in list_field(data, "board", str))

    name = read_name(field(data, "own_name", str, ""))
    owner = unpack_face(field(data, "own_face", str, ""), name)
    if "own_name" in data and "own_face" not in data:
        owner = old_entries.person_of(name, record.moves)
    if all(line.person.id != owner.id for line in lines):
        owner = next((line.person for line in lines if owner.id in line.joined_ids), owner)

    decks = [deal.deck for deal in deals]
    require(data, "deal", record.deck in decks)
    board = Leaderboard(
        seat=kinds.index(HUMAN),
        owner=owner,
        was_sent=field(data, "was_sent", bool, False),
        length=len(deals),
        deal_index=decks.index(record.deck),
    ).merged(lines)
    require(data, "deal", board.deal_index <= len(board.own_line.entries))
    return board
