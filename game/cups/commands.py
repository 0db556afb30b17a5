"""Opening a cup, and going on to its next deal."""

from dataclasses import replace
from typing import NamedTuple

from game.cups.cup import USUAL_LENGTH, USUAL_LEVEL, Cup, check_table, read_length
from game.cups.mode import INDEX_KEY, InCup, cup_key, in_cup
from game.formats.links import Link
from game.formats.seating import HUMAN
from game.invitations.commands import sender_name, take_over
from game.invitations.mode import (
    add_lines,
    board_of,
    is_owners,
    lines_of,
)
from game.leaderboard.leaderboard import Leaderboard
from game.leaderboard.lines import Line, read_lines
from game.match.casual import Casual
from game.match.credit import Credit
from game.match.match import Match
from game.match.opened import Opened
from game.match.progress import Progress
from game.rules.errors import Malformed
from game.rules.game import Game
from game.seats import Players, kinds_of, seated, usual_players
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save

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
    lines = read_lines(link.fields, Cup(deal, length).deals(link.game))
    return CupLink(link.game, players, deal, length, lines, link.speed)


def open_cup(profile: Profile, link: CupLink) -> Opened:
    """Add the link's lines to the owner's own cup, and show their next deal in it."""
    deal = dealing.shuffle(profile, link.game).deal if link.first_deal is None else link.first_deal
    cup = Cup(deal or 0, link.length)
    key = cup_key(cup, link.game, link.players)
    kept = sorted(profile.games.find(key), key=lambda one: -len(board_of(one).own_line.entries))
    own = [copy for copy in kept if is_owners(profile, copy)]
    if own:
        match = own[0]
    else:
        mode = InCup(Casual(), Leaderboard(kinds_of(link.players).index(HUMAN)), cup=cup, key=key)
        match = dealing.new_match(profile, cup.deals(link.game)[0], link.players, mode)
        match.mark_begun()
    known = [line for copy in kept if copy is not match for line in lines_of(copy)]
    add_lines(profile, match, [*known, *link.lines])
    if not _move_on(profile, match) and profile.games.differs(match):
        (save if own else dealing.start)(profile, match)
    for copy in kept:
        if copy not in own and copy.mode.has_more_to_do(copy):
            _leave_cup(profile, copy)
    return Opened(match, sender=sender_name(board_of(match), link.lines))


def _leave_cup(profile: Profile, match: Match) -> None:
    """Take someone else's game out of its cup. One under way is kept as an ordinary game."""
    match.mode = Casual(from_link=True)
    match.credit = match.credit._replace(begun=bool(match.decisions()) and not match.over)
    save(profile, match, played=False)


def for_owner(profile: Profile, match: Match) -> Match:
    """Return what to show in place of a match, so that nobody plays on another's line."""
    cup = in_cup(match)
    if not cup:
        return take_over(profile, match)
    if is_owners(profile, match) or not cup.has_more_to_do(match):
        return match
    link = CupLink(match.game, seated(kinds_of(match.players)), cup.cup.first_deal, cup.cup.length)
    own = open_cup(profile, link).match
    left = profile.games.get(match.id)
    return left if left and left.credit.begun else own


def next_deal(profile: Profile, match: Match) -> Opened | None:
    return Opened(match) if _move_on(profile, match) else None


def under_way(profile: Profile) -> Match | None:
    """Return the latest cup, unless the player finished it and nothing has come for a while."""
    match = next(profile.games.find(INDEX_KEY), None)
    if not match or match.mode.has_more_to_do(match):
        return match
    return match if profile.now().ms - match.version.saved_at < SHOWN_FOR_MS else None


def _move_on(profile: Profile, match: Match) -> bool:
    """Take up the first deal that the player's line lacks, and return whether that was a change."""
    if not (mode := in_cup(match)):
        return False
    board, deals = mode.with_game(match), mode.cup.deals(match.game)
    entries = board.own_line.entries
    place, is_complete = min(len(entries), len(deals) - 1), len(entries) == len(deals)
    if place == mode.place and match.over == is_complete:
        return False
    match.mode = replace(mode, board=board, place=place)
    if is_complete:  # on the owner's other device
        match.progress = Progress.of(deals[place]._replace(moves=entries[place].moves))
        match.credit = Credit(begun=True, counted=True)
        save(profile, match)
    else:
        match.progress, match.credit = Progress.of(deals[place]), Credit(begun=True)
        dealing.start(profile, match)
    return True
