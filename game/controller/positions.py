"""Which match a `#/play` link stands for: one that is kept, or else a new one."""

from dataclasses import replace

from game.controller.modes import deal_table
from game.formats.links import Link
from game.formats.record import Record
from game.match.casual import Casual
from game.match.match import Match, deal_key
from game.match.series import Series
from game.match.table_setup import Setup
from game.seats import Players, at_edges, kinds_of, numbered_from, seated, usual_players, with_kinds
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save


def setup_of(profile: Profile, link: Link) -> Setup:
    level = profile.settings["level"]
    players = seated(link.kinds) if link.kinds else usual_players(link.game, level)
    players = at_edges(numbered_from(players, link.order), link.shared, link.face_up)
    return Setup(link.game, players, Series(link.series, by_ledger=link.by_ledger))


def open_any_deal(profile: Profile, link: Link, asked: Setup) -> Match:
    """Continue the player's own latest game if it fits the link, and otherwise deal."""
    own = dealing.latest_own(profile, link.game)
    if own and own.credit.begun and not own.settled and link.kinds in (None, kinds_of(own.players)):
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
    players, series = setup.players, setup.series
    key, original = deal_key(record, players), None
    for match in kept:
        fits = link.kinds in (None, kinds_of(match.players)) and link.shared == match.is_shared
        if (match.deal_key, match.record.moves) != (key, record.moves):
            original = original or (match if match.credit.begun else None)
        elif fits and link.series in (1, match.series.round_length):
            if original and not match.credit.begun:
                return replace(match, credit=match.credit._replace(copy_of=original.id))
            return match
    match = dealing.new_match(profile, record, players, Casual(from_link=True))
    if original:
        players = with_kinds(_as_they_sat(original, key), kinds_of(players))
        match.players = at_edges(players, link.shared, link.face_up)
        # The result of a series, or of a mode such as the daily deal, belongs to the original.
        special = original.mode.counts_for_day or not original.allows.replay
        practice = bool(special) or original.series.length > 1
        credit = match.credit._replace(copy_of=original.id)
    else:
        credit = match.credit._replace(begun=match.over or bool(match.decisions()))
    match.series = series
    if original and match.over:  # It is a finished game of a series, shown as it was played.
        played = next(one for one in original.games() if one.record.deck == record.deck)
        marks = played.credit._replace(begun=False, copy_of=original.id, result=None)
        save(profile, match := replace(match, credit=marks))
        return match
    credit = credit._replace(practice=practice and not match.over)
    return dealing.start(profile, replace(match, credit=credit))


def played_on(profile: Profile, match: Match) -> Match | None:
    """Return the match that has gone further from the link which opened this one."""
    just_linked = match.mode == Casual(from_link=True) and not match.credit.begun
    return profile.games.get(match.credit.copy_of) if just_linked else None


def _as_they_sat(match: Match, key: str) -> Players:
    return next(sat for record, sat, _ in match.games() if deal_key(record, sat) == key)
