"""Opening a cup, and going on to its next deal."""

from typing import NamedTuple

from game.cups.cup import (
    INDEX_KEY,
    USUAL_LENGTH,
    USUAL_LEVEL,
    Cup,
    check_table,
    cup_deals,
    read_length,
)
from game.formats.links import Link
from game.invitations.commands import add_lines, sender_of
from game.invitations.markup import opened
from game.leaderboard.leaderboard import Leaderboard
from game.leaderboard.lines import Line, read_lines
from game.match.flags import Flags
from game.match.match import Match, board_of
from game.match.mode import Casual
from game.rules.errors import Malformed
from game.rules.game import Game
from game.seats import Players, kinds_of, seated, usual_players
from game.storage import dealing
from game.storage.owner import is_owners
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.opened import Opened
from game.text.wording import say

SHOWN_FOR_MS = 14 * 86_400_000  # after the last change, since others may still be playing


class CupLink(NamedTuple):
    game: Game
    players: Players
    first_deal: int | None  # None asks for a new cup.
    length: int
    lines: tuple[Line, ...] = ()
    speed: str | None = None


def read_cup_link(link: Link) -> CupLink:
    players = seated(link.kinds) if link.kinds else usual_players(link.game, USUAL_LEVEL)
    check_table(link.game, kinds_of(players))
    length = read_length(link.fields.get("deals", USUAL_LENGTH))
    if not link.record:
        return CupLink(link.game, players, None, length, speed=link.speed)
    if (deal := link.record.deal) is None:
        raise Malformed("error.missing", field="deal")
    lines = read_lines(link.fields, cup_deals(Cup(deal, length), link.game))
    return CupLink(link.game, players, deal, length, lines, link.speed)


def open_cup(profile: Profile, link: CupLink) -> Opened:
    """Add the link's lines to the owner's own cup, and return their next deal in it."""
    deal = dealing.shuffle(profile, link.game).deal if link.first_deal is None else link.first_deal
    cup = Cup(deal or 0, link.length)
    kept = list(profile.games.find(cup.index_key(link.game, link.players)))
    own = [copy for copy in kept if is_owners(profile, copy)]
    if own:
        match = max(own, key=lambda copy: len(board_of(copy).own_line.entries))
    else:
        match = dealing.new_match(profile, cup_deals(cup, link.game)[0], link.players, cup)
        match.set_board(Leaderboard(match.first_person, length=cup.length))
        match.mark_begun()
    known = [line for copy in kept if copy is not match for line in board_of(copy).lines]
    add_lines(profile, match, [*known, *link.lines])
    if not next_deal(profile, match) and not own:
        dealing.start(profile, match)
    elif profile.games.differs(match):
        save(profile, match)
    for copy in kept:
        if copy not in own and not copy.is_finished:
            _leave_cup(profile, copy)
    board = board_of(match)
    what_to_do = say("cup.welcome" if board.others else "cup.host", count=cup.length)
    sender = sender_of(board, link.lines)
    return opened(profile, match, sender, what_to_do, is_own=link.first_deal is None)


def _leave_cup(profile: Profile, match: Match) -> None:
    """Take someone else's game out of its cup. One under way is kept as an ordinary game."""
    match.set_mode(Casual(from_link=True))
    match.set_board(None)
    match.set_flags(match.flags._replace(begun=bool(match.decisions()) and not match.over))
    save(profile, match, played=False)


def for_owner(profile: Profile, match: Match) -> Match:
    """Return what to show in place of a cup, so that nobody plays on another's line."""
    cup = match.mode
    if not isinstance(cup, Cup) or match.is_finished or is_owners(profile, match):
        return match
    link = CupLink(match.game, seated(kinds_of(match.players)), cup.first_deal, cup.length)
    own = open_cup(profile, link).match
    left = profile.games.get(match.id)
    return left if left and left.flags.begun else own


def next_deal(profile: Profile, match: Match) -> Opened | None:
    """Take up the first deal that the player's line lacks, unless the match is at it already."""
    if not (match.board and isinstance(match.mode, Cup)):
        return None
    board = match.board
    entries = match.board.own_line.entries
    index = min(len(entries), board.length - 1)
    if index == board.deal_index and match.over == board.is_complete:
        return None
    deal = match.mode.deals(match.record)[index]
    match.set_board(board._replace(deal_index=index))
    if board.is_complete:  # on the owner's other device
        last_game = deal._replace(moves=entries[index].moves)
        match.go_to_game(last_game, Flags(begun=True, counted=True))
    else:
        match.go_to_game(deal, Flags(begun=True))
        dealing.start(profile, match)
    return Opened(match)


def under_way(profile: Profile) -> Match | None:
    """Return the latest cup, unless the player finished it and nothing has come for a while."""
    match = next(profile.games.find(INDEX_KEY), None)
    if not match or not match.is_finished:
        return match
    return match if profile.now().ms - match.version.saved_at < SHOWN_FOR_MS else None
