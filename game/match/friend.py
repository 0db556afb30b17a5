"""A game with a friend on another device: the link for them, a link from them, and a rematch."""

from typing import Literal
from zlib import crc32

from game.formats.links import Link, friend_fields, write_link
from game.formats.packing import pack_moves
from game.formats.record import Record, numbered
from game.formats.seating import FRIEND, HUMAN
from game.match.match import Match
from game.match.seats import Players, kinds_of
from game.rules.cards import FRESH_DEALS

News = Literal["moved_on", "nothing_new", "own", "contradicts"]


def link_for_friend(match: Match, own_name: str) -> str:
    """In it their seat is `human`, and ours is `friend`."""
    kinds = ({HUMAN: FRIEND, FRIEND: HUMAN}.get(kind, kind) for kind in kinds_of(match.players))
    extra = {"past": pack_moves(match.record.moves)} | friend_fields(own_name, match.wins)
    return write_link(match.record._replace(moves=()), kinds, extra=extra)


def join(match: Match, link: Link) -> None:
    """For a match that has just been made from a link. What is new to us follows our last move."""
    match.begun, match.counted = True, False
    match.sent = len(match.record.moves) or (-1 if match.turn == match.friend else 0)
    match.watched = max(match.decisions(), default=-1) + 1
    match.wins = link.wins
    _name_friend(match, link.friend_name)


def take_link(match: Match, link: Link, record: Record) -> News:
    """Move a kept game on to the link's position, if that is further along the same line."""
    own = link.kinds is not None and link.kinds.index(FRIEND) != match.friend
    made = len(match.record.moves)
    if match.reached(record):
        if not own and not match.players[match.friend or 0].name:
            _name_friend(match, link.friend_name)
        return "own" if own else "nothing_new"
    if record.moves[:made] != match.record.moves:
        return "contradicts"
    for move in record.moves[made:]:
        match.play(move)
    match.begun, match.sent, match.watched = True, len(record.moves), made
    _name_friend(match, "" if own else link.friend_name)
    return "moved_on"


def wins_with(match: Match) -> tuple[int, ...]:
    """The tally, with this game in it once it is over. A draw counts for nobody."""
    before = match.wins or (0,) * match.game.seats
    return tuple(
        n + (match.over and match.outcome.of(seat) == "won") for seat, n in enumerate(before)
    )


def rematch(match: Match) -> tuple[Record, Players, tuple[int, ...]]:
    """The two change places. The deal follows from the game, so that both phones make the same."""
    mark = crc32(f"{match.record.deck} {pack_moves(match.record.moves)}".encode())
    one, other, wins = match.first_person, match.friend or 0, wins_with(match)
    order = [{one: other, other: one}.get(seat, seat) for seat in range(match.game.seats)]
    record = numbered(match.game, FRESH_DEALS[mark % len(FRESH_DEALS)])
    return record, tuple(match.players[seat] for seat in order), tuple(wins[seat] for seat in order)


def _name_friend(match: Match, name: str) -> None:
    match.players = tuple(
        one._replace(name=name) if name and one.kind == FRIEND else one for one in match.players
    )
