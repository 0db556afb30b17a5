"""Inviting to a board, joining one by its link, and claiming a line."""

from collections.abc import Iterable

from game.boards.board import IN_A_LINK, Board
from game.boards.entries import Entry
from game.boards.occasion import board_of, copy_of_game, with_entries
from game.cast.characters import table_link
from game.formats.link_fields import write_address
from game.formats.packing import pack_name
from game.formats.record import Record
from game.match.match import Match
from game.match.opened import Opened
from game.seats import Players, kinds_of
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.summary import may_invite


def invite(profile: Profile, match: Match) -> Board | None:
    """Put the player's own line on the deal's board, and return that."""
    if not may_invite(match):
        return None
    board = _add(match, (), profile.settings["name"])
    own, _ = board.standings(match)
    board = _add(match, [own])
    save(profile, match)
    return board


def invitation_link(match: Match, board: Board) -> str:
    own, lines = board.standings(match)
    others = [line for line in lines if line != own][: IN_A_LINK - 1]
    fields = {
        "board": ",".join(line.packed for line in (own, *others)),
        "sender": pack_name(own.name),
    }
    if day := match.occasion.counts_for_day:
        return write_address(f"daily/{day}", fields, checked=True)
    return table_link(match.record.up_to(0), match.players, extra=fields)


def own_game(profile: Profile, kept: list[Match], record: Record, players: Players) -> Match | None:
    """Return the game that the player has begun at a board's table, so as not to deal it twice."""
    for match in kept:
        for played in reversed(match.games()):
            if played.record.deck == record.deck and kinds_of(played.players) == kinds_of(players):
                return match if played.record == match.record else copy_of_game(profile, played)
    return None


def join_board(profile: Profile, match: Match, entries: tuple[Entry, ...]) -> Match:
    """Add entries to the deal's board. If one is the player's own, show the game that made it."""
    lines, known = {entry.line for entry in entries}, list(entries)
    senders = []
    for copy in profile.games.find(match.deal_key):
        same_table = (copy.deal_key, kinds_of(copy.players)) == (
            match.deal_key,
            kinds_of(match.players),
        )
        if same_table and (board := board_of(copy)):
            known += board.entries
            if (board.own_name, copy.record.moves) in lines:
                senders.append(copy)
    match, name = senders[0] if senders else match, profile.settings["name"]
    _add(match, known, name if (name, match.record.moves) in lines else None)
    if profile.games.differs(match):
        save(profile, match)
    return match


def claim(profile: Profile, match: Match, packed: str) -> Opened | None:
    """Take a line as the player's own game, from another browser, if they have made no move."""
    board = board_of(match)
    if not board or match.decisions() or not (entry := board.entry(packed)):
        return None
    match.take_back(0)
    for move in entry.moves:
        match.play(move)
    _add(match, (), entry.name)
    match.credit = match.credit._replace(claimed=True)
    if entry.assisted:
        match.mark_assisted()
    if entry.second_try:
        match.mark_practice()
    save(profile, match)
    return Opened(match)


def _add(match: Match, entries: Iterable[Entry], own_name: str | None = None) -> Board:
    match.occasion = occasion = with_entries(match, entries, own_name)
    match.mark_begun()
    return occasion.board
