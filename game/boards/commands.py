"""Inviting to a board, joining one by its link, and claiming a line. A cup is a board too."""

from game.boards.board import Board
from game.boards.entries import Mark
from game.boards.lines import Line
from game.boards.occasion import (
    OnBoard,
    board_of,
    copy_of_game,
    set_board,
    with_owner,
)
from game.formats.packing import pack_name
from game.formats.record import Record
from game.match.match import Match
from game.match.opened import Opened
from game.seats import Players, kinds_of
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.names import person_name
from game.text.summary import may_invite


def first_try(profile: Profile, match: Match) -> Opened | None:
    """Return the game that a replay is a replay of, since that is the one that others get."""
    if not (match.credit.practice and match.allows.sharing):
        return None
    kept = (one for one in profile.games.find(match.deal_key) if one.allows.sharing)
    for other in kept:
        for played in other.games():
            if (
                played.record.deck == match.record.deck
                and played.credit.counted
                and not played.credit.practice
            ):
                return Opened(
                    other if played.record == other.record else copy_of_game(profile, played)
                )
    return None


def lacks_name(profile: Profile, match: Match) -> bool:
    """Whether to ask who the player is before inviting. Each board asks once."""
    board = board_of(match)
    is_claimed = board.owner.id not in (0, profile.settings.person.id)
    return not (is_claimed or board.was_sent or profile.settings.introduced)


def namesake(profile: Profile, match: Match) -> Line | None:
    return with_owner(profile, board_of(match)).namesake()


def deny(profile: Profile, match: Match, id: int) -> None:
    """Note that a namesake is someone else."""
    board = board_of(match)
    set_board(match, board._replace(strangers=board.strangers | {id}))
    save(profile, match, played=False)


def invite(profile: Profile, match: Match) -> str | None:
    """Put the player's own line on the board, and return the link to all of it."""
    if not (may_invite(match) or match.allows.inviting_any_time):
        return None
    board = set_board(match, with_owner(profile, board_of(match))).with_game(match)
    occasion = set_board(match, board.merged([board.own_line])._replace(was_sent=True))
    match.mark_begun()
    save(profile, match)
    sender = pack_name(person_name(board.own_line.person))
    return occasion.invitation(match, {"board": occasion.board.packed(), "sender": sender})


def own_game(profile: Profile, kept: list[Match], record: Record, players: Players) -> Match | None:
    """Return the game that the player has begun at a board's table, so as not to deal it twice."""
    for match in kept:
        for played in reversed(match.games()):
            if played.record.deck == record.deck and kinds_of(played.players) == kinds_of(players):
                return match if played.record == match.record else copy_of_game(profile, played)
    return None


def join_board(profile: Profile, match: Match, lines: tuple[Line, ...]) -> Opened:
    """Add lines to the deal's board. If one is the player's own, show the game that made it."""
    table = match.deal_key, kinds_of(match.players)
    ids = {id for line in lines for id in line.ids}
    copies = [
        copy
        for copy in profile.games.find(match.deal_key)
        if type(copy.occasion) is OnBoard and (copy.deal_key, kinds_of(copy.players)) == table
    ]
    senders = (copy for copy in copies if board_of(copy).owner.id in ids and _stands(copy))
    match = next(senders, match)
    known = [line for copy in copies for line in board_of(copy).lines]
    played = (line for line in lines if line.entries)
    set_board(match, with_owner(profile, board_of(match).merged([*known, *played])))
    if (own := board_of(match).own_line).entries and not match.decisions():
        _take_as_played(match, own)  # The game itself was deleted, or is on their other device.
    match.mark_begun()
    if profile.games.differs(match):
        save(profile, match)
    return Opened(match, sender=sender_name(board_of(match), lines))


def sender_name(board: Board, lines: tuple[Line, ...]) -> str:
    """Return who sent a link with these lines, unless it was the player."""
    sender = board.line(lines[0].person.id) if lines else None
    return person_name(sender.person) if sender and sender in board.others else ""


def claim(profile: Profile, match: Match, id: int) -> Opened | None:
    """Take a line as the player's own, from another browser. Unless played here, it is the game."""
    occasion = match.occasion
    if not isinstance(occasion, OnBoard):
        return None
    board = occasion.with_game(match)
    if not (line := board.line(id)) or line not in board.others:
        return None
    if not (occasion.place or match.decisions()) and line.entries:
        _take_as_played(match, line)
    set_board(match, board.claimed(line))
    save(profile, match)
    return Opened(match)


def _take_as_played(match: Match, line: Line) -> None:
    match.take_back(0)
    for move in line.entries[0].moves:
        match.play(move)
    match.credit = match.credit._replace(claimed=True)
    if line.has(Mark.ASSISTED, deals=1):
        match.mark_assisted()
    if line.has(Mark.SECOND_TRY, deals=1):
        match.mark_practice()


def _stands(match: Match) -> bool:
    """Whether the match's game is the one on the player's line."""
    entries = board_of(match).own_line.entries
    return match.over and bool(entries) and entries[0].scores == match.scores
