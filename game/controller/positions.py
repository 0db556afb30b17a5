"""Which match a `#/play` link stands for: one that is kept, or else a new one."""

from dataclasses import replace

from game.controller.new_matches import deal_table
from game.formats.links import Link
from game.formats.record import Record
from game.match.match import Match, Played, deal_key
from game.match.mode import Casual
from game.match.series import Series
from game.match.table_setup import Setup
from game.seats import Players, at_edges, kinds_of, numbered_from, seated, usual_players, with_kinds
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.actions import Action
from game.text.narration import gone_further
from game.text.opened import Notice, Opened
from game.text.widgets import button


def setup_of(profile: Profile, link: Link) -> Setup:
    level = profile.settings["level"]
    players = seated(link.kinds) if link.kinds else usual_players(link.game, level)
    players = at_edges(numbered_from(players, link.order), link.shared, link.face_up)
    return Setup(link.game, players, Series(link.series, by_ledger=link.by_ledger))


def open_any_deal(profile: Profile, link: Link, asked: Setup) -> Match:
    """Continue the player's own latest game if it fits the link, and otherwise deal."""
    own = dealing.latest_own(profile, link.game)
    if own and own.flags.begun and not own.settled and link.kinds in (None, kinds_of(own.players)):
        game, _, series = dealing.setup_of(own)
        if link.bare or (game, series, own.is_shared) == (link.game, asked.series, link.shared):
            return own
    last = dealing.last_setup(profile, link.game) if link.bare and not link.kinds else None
    return deal_table(profile, last or asked)


def kept_through(profile: Profile, record: Record, players: Players) -> list[Match]:
    """Return the kept matches that are at a position or have passed it, the latest first."""
    alike = profile.games.find(deal_key(record, players))
    return [match for match in alike if match.reached(record)]


def open_position(
    profile: Profile, link: Link, record: Record, setup: Setup, kept: list[Match], practice: bool
) -> Match:
    """Return the kept match that is at the position, or else a new one there."""
    key = deal_key(record, setup.players)
    original = None  # a begun match that has played on from the position
    for match in kept:
        is_at_position = match.deal_key == key and match.record.moves == record.moves
        if is_at_position and _fits(match, link):
            if original and not match.flags.begun:
                match.set_flags(match.flags._replace(copy_of=original.id))
            return match
        if not is_at_position and not original and match.flags.begun:
            original = match

    match = dealing.new_match(profile, record, setup.players, Casual(from_link=True))
    match = replace(match, series=setup.series)
    if original:
        return _start_as_copy(profile, match, original, link)
    if match.over or match.decisions():
        match.mark_begun()
    if practice and not match.over:
        match.mark_practice()
    return dealing.start(profile, match)


def _fits(match: Match, link: Link) -> bool:
    same_seats = link.kinds in (None, kinds_of(match.players))
    same_length = link.series in (1, match.series.round_length)
    return same_seats and same_length and link.shared == match.is_shared


def _start_as_copy(profile: Profile, match: Match, original: Match, link: Link) -> Match:
    """Return a new match at a position that the original has passed, with the same people."""
    games = [game for game in original.games() if game.record.deck == match.record.deck]
    # A cup keeps none of its earlier games, but its players never change.
    played = games[0] if games else Played(match.record, original.players, match.flags)
    players = with_kinds(played.players, kinds_of(match.players))
    match.set_players(at_edges(players, link.shared, link.face_up))
    if match.over:  # It is a finished game of a series, shown as it was played.
        match.set_flags(played.flags._replace(begun=False, copy_of=original.id, result=None))
        save(profile, match)
        return match
    # The result of a series, or of a mode such as the daily deal, belongs to the original.
    is_practice = original.series.length > 1 or not isinstance(original.mode, Casual)
    match.set_flags(match.flags._replace(copy_of=original.id, practice=is_practice))
    return dealing.start(profile, match)


def with_way_back(profile: Profile, match: Match) -> Opened:
    """Return the match, with an offer of any that has gone further from the link that opened it."""
    just_linked = match.mode == Casual(from_link=True) and not match.flags.begun
    if not (just_linked and (original := profile.games.get(match.flags.copy_of))):
        return Opened(match)
    words, way_back = gone_further(match, original)
    return Opened(
        match, Notice(words, button(Action.RESUME, way_back, original.id, css_class="primary"))
    )
