"""Inviting to a board, and joining one by its link. A cup is a board too."""

from collections.abc import Sequence
from dataclasses import replace

from game.formats.packing import pack_name
from game.formats.record import Record
from game.invitations import markup
from game.leaderboard.entries import EntryFlag
from game.leaderboard.leaderboard import Leaderboard
from game.leaderboard.lines import Line, pack_line
from game.match.match import Match, board_of
from game.people import Person
from game.seats import Players, kinds_of
from game.storage import dealing
from game.storage.owner import is_owners, with_owner
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.names import person_name
from game.text.opened import Opened
from game.text.plain_ending import may_invite
from game.text.wording import say


def first_try(profile: Profile, match: Match) -> Opened | None:
    """Return the game that a replay is a replay of, since that is the one that others get."""
    if not (match.flags.practice and match.allows.sharing):
        return None
    kept = (other for other in profile.games.find(match.deal_key) if other.allows.sharing)
    for other in kept:
        for played in other.games():
            if (
                played.record.deck == match.record.deck
                and played.flags.counted
                and not played.flags.practice
            ):
                return Opened(
                    other
                    if played.record == other.record
                    else dealing.copy_of_game(profile, played)
                )
    return None


def lacks_name(profile: Profile, match: Match) -> bool:
    """Whether to ask who the player is before inviting. Each board asks once."""
    was_asked = board_of(match).was_sent or profile.settings.introduced
    return is_owners(profile, match) and not was_asked


def invite(profile: Profile, match: Match) -> str | None:
    """Put the player's own line on the board, and return the link to all of it."""
    if not (match.board or may_invite(match)):
        return None
    add_lines(profile, match, [])
    board = board_of(match)
    match.set_board(board := board.merged([board.own_line])._replace(was_sent=True))
    match.mark_begun()
    fields = {"board": board.packed(), "sender": pack_name(person_name(board.own_line.person))}
    return match.mode.invitation(match.record, match.players, fields)


def links_for_picture(profile: Profile, match: Match) -> list[str]:
    """Return the links that a picture's code may hold: with the player's own line, and without."""
    copy = replace(match)  # A picture puts no board on the match.
    add_lines(profile, copy, [])
    own = board_of(copy).own_line
    with_line = {"board": pack_line(own), "sender": pack_name(person_name(own.person))}
    return [match.mode.invitation(match.record, match.players, extra) for extra in (with_line, {})]


def add_lines(profile: Profile, match: Match, lines: Sequence[Line]) -> None:
    """Put lines on the match's board. None takes the place of a game that was played here."""
    own_id = board_of(match).owner.id or profile.settings.person.id
    others = [line for line in lines if line.person.id != own_id]
    match.set_board(with_owner(profile, board_of(match).merged(others)))
    match.enter_on_board()
    if match.over or not match.decisions():
        match.set_board(board_of(match).merged(line for line in lines if line.person.id == own_id))


def own_game(profile: Profile, kept: list[Match], record: Record, players: Players) -> Match | None:
    """Return the game that the player has begun at a board's table, so as not to deal it twice."""
    for match in kept:
        for played in reversed(match.games()):
            if played.record.deck == record.deck and kinds_of(played.players) == kinds_of(players):
                return (
                    match
                    if played.record == match.record
                    else dealing.copy_of_game(profile, played)
                )
    return None


def join_board(profile: Profile, match: Match, lines: tuple[Line, ...]) -> Opened:
    """Add lines to the deal's board, and return the owner's own game on it."""
    table = match.deal_key, kinds_of(match.players)
    copies = [
        copy
        for copy in profile.games.find(match.deal_key)
        if copy.board and copy.allows.sharing and (copy.deal_key, kinds_of(copy.players)) == table
    ]
    if player := _player_of(match, lines, besides=profile.settings.person.id):
        match.set_board(Leaderboard(match.first_person, owner=player))
    else:
        match = _owners_game(profile, match, copies)
    known = [line for copy in copies if copy.id != match.id for line in board_of(copy).lines]
    add_lines(profile, match, [*known, *(line for line in lines if line.entries)])
    if (own := board_of(match).own_line).entries and not match.decisions():
        _restore_game(match, own)
    match.mark_begun()
    if profile.games.differs(match):
        save(profile, match)
    return markup.opened(profile, match, sender_of(board_of(match), lines), say("invite.welcome"))


def _player_of(match: Match, lines: tuple[Line, ...], besides: int) -> Person | None:
    """Return whose game this is, if it came finished in the address of someone on the board."""
    if match.board or match.flags.result or match.flags.practice:
        return None
    for line in lines:
        if line.person.id != besides and line.entries and line.entries[0].scores == match.scores:
            return line.person if match.over else None
    return None


def _owners_game(profile: Profile, match: Match, copies: list[Match]) -> Match:
    """Return the game that is on the owner's line, or else the one that will be."""
    own_copies = [copy for copy in copies if is_owners(profile, copy)]
    for copy in own_copies:
        if _stands(copy):
            return copy
    if is_owners(profile, match) or not match.over:
        return take_over(profile, match)
    if own_copies:
        return own_copies[0]
    deal = dealing.new_match(profile, match.record.up_to(0), match.players, match.mode)
    return dealing.start(profile, deal)


def take_over(profile: Profile, match: Match) -> Match:
    """Return the match. If someone else left it unfinished, it goes on the line of its finisher."""
    if match.allows.sharing and not (match.over or is_owners(profile, match)):
        match.set_board(board_of(match)._replace(owner=Person()))
        save(profile, match, played=False)
    return match


def sender_of(board: Leaderboard, lines: tuple[Line, ...]) -> Person | None:
    """Return who sent a link with these lines, unless it was the player."""
    sender = board.line(lines[0].person.id) if lines else None
    return sender.person if sender and sender in board.others else None


def _restore_game(match: Match, own: Line) -> None:
    """The owner's game was deleted, or is on their other device. It was counted there."""
    assisted = own.has(EntryFlag.ASSISTED)
    practice = own.has(EntryFlag.SECOND_TRY)
    flags = match.flags._replace(counted=True, assisted=assisted, practice=practice)
    match.go_to_game(match.record._replace(moves=own.entries[0].moves), flags)


def _stands(match: Match) -> bool:
    """Whether the match's game is the one on the player's line."""
    entries = board_of(match).own_line.entries
    return match.over and bool(entries) and entries[0].scores == match.scores
