"""One deal for everyone: the link that invites to a board, and the match that such a link opens."""

from dataclasses import replace

from game.boards.board import IN_A_LINK, Board
from game.boards.entries import Entry
from game.cast.characters import table_link
from game.controller import positions
from game.formats.link_fields import write_address
from game.formats.links import Link
from game.formats.packing import pack_name
from game.formats.record import Record
from game.match.match import Match, Played
from game.match.occasions import Casual, Daily
from game.seats import kinds_of
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save


def invitation_link(match: Match) -> str:
    own, lines = match.standings()
    others = [line for line in lines if line != own][: IN_A_LINK - 1]
    fields = {
        "board": ",".join(line.packed for line in (own, *others)),
        "sender": pack_name(own.name),
    }
    if isinstance(match.occasion, Daily):
        return write_address(f"daily/{match.occasion.day}", fields)
    return table_link(match.record.up_to(0), match.players, extra=fields)


def own_game(profile: Profile, link: Link, record: Record) -> Match | None:
    """Return the game that the player has begun at the link's table, so as not to deal it twice."""
    kinds = kinds_of(positions.setup_of(profile, link).players)
    for match in sorted(
        positions.kept_through(profile, link, record), key=positions.original_first
    ):
        for played in reversed(match.games()):
            if played.record.deck == record.deck and kinds_of(played.players) == kinds:
                if played.record == match.record:
                    return match
                # A series has moved on, so the board gets a copy of that game.
                return copy_of_game(profile, played)
    return None


def copy_of_game(profile: Profile, played: Played, board: Board | None = None) -> Match:
    """Return one finished game of a series as a match of its own."""
    copy = dealing.new_match(profile, played.record, played.players, Casual(from_link=True))
    return replace(copy, credit=played.credit._replace(result=None), board=board)


def with_entries(profile: Profile, match: Match, entries: tuple[Entry, ...]) -> Match:
    """Add entries to the deal's board. If one is the player's own, show the game that made it."""
    lines, name = {entry[:2] for entry in entries}, profile.settings["name"]
    copies = [
        one
        for one in profile.games.find(match.deal_key)
        if one.board
        and one.deal_key == match.deal_key
        and kinds_of(one.players) == kinds_of(match.players)
    ]
    sent = (one for one in copies if one.board and (one.board.own_name, one.record.moves) in lines)
    match = next(sent, match)
    known = (entry for one in copies if one.board for entry in one.board.entries)
    match.add_to_board((*known, *entries), name if (name, match.record.moves) in lines else None)
    if profile.games.differs(match):
        save(profile, match)
    return match


def claim(profile: Profile, match: Match, entry: Entry) -> Match:
    """Make a line the player's own game. They have made no move in this one."""
    match.take_back(0)
    for move in entry.moves:
        match.play(move)
    match.add_to_board((), entry.name)
    match.mark_claimed()
    if entry.assisted:
        match.mark_assisted()
    if entry.second_try:
        match.mark_practice()
    save(profile, match)
    return match
