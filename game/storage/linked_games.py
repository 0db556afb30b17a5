"""Which game a link stands for: one that is kept, or else a new one."""

from game.formats.links import Challenge, Link
from game.formats.record import Record
from game.match import friend
from game.match.daily import day_of
from game.match.match import Match, deal_key
from game.match.seats import Players, kinds_of, seated, usual_players
from game.match.series import Series
from game.storage.profile import Profile
from game.storage.saved_games import own_tag


def open_link(profile: Profile, link: Link) -> Match:
    players, record = _players(profile, link), link.record
    if not record:
        own = next(profile.games.find(own_tag(link.game.name)), None)
        if own and own.begun and not own.settled and _fits(own, link):
            return own
        return profile.deal(link.game, players, _series(link))
    day = not record.moves and players[0].human and day_of(record, profile.now())
    if day and (link.challenge or not any(match.begun for match in profile.games.find(day))):
        match = profile.daily(day)
    elif link.challenge and not record.moves and (kept := through(profile, link)):
        match = min(kept, key=_original_first)  # a second go at the deal would be only practice
    else:
        match = _open_position(profile, link, record, players)
    return challenged(profile, match, link.challenge)


def challenged(profile: Profile, match: Match, challenge: Challenge | None) -> Match:
    """A player's own challenge, opened again, changes nothing."""
    own = (profile.settings["name"], match.record.moves)
    if challenge and challenge != match.challenge and challenge[:2] != own:
        match.challenge = challenge
        profile.save(match)
    return match


def open_friends_link(profile: Profile, link: Link, record: Record) -> tuple[Match, friend.News]:
    players = _players(profile, link)
    match = next(profile.games.find(deal_key(record, players)), None)
    if not match:
        match = profile.new_match(record, players)
        friend.join(match, link)
        return profile.begin(match), "moved_on"
    before = (match.record, match.players)
    news = friend.take_link(match, link, record)
    if (match.record, match.players) != before:
        profile.save(match)
    return match, news


def through(profile: Profile, link: Link) -> list[Match]:
    """The kept games that are at a link's position or have passed it, latest played first."""
    if not (record := link.record):
        return []
    alike = profile.games.find(deal_key(record, _players(profile, link)))
    return [match for match in alike if match.reached(record)]


def _open_position(profile: Profile, link: Link, record: Record, players: Players) -> Match:
    key, played_on = deal_key(record, players), []
    for match in sorted(through(profile, link), key=_original_first):
        if (match.deal_key, match.record.moves) != (key, record.moves):
            played_on += [match] if match.begun else []
        elif _same_kinds(match, link) and link.series in (1, match.series.round):
            if played_on and not match.begun:
                match.copy_of = played_on[0].id
            return match
    match = profile.new_match(record, players, _series(link), "link")
    if played_on:
        original = played_on[0]
        sat = next(sat for game, sat in original.games() if deal_key(game, sat) == key)
        match.players = tuple(
            known._replace(kind=player.kind) for known, player in zip(sat, players, strict=True)
        )
        match.copy_of = original.id
        # The result of a daily deal or a series belongs to the original.
        match.practice = not match.over and bool(original.day or original.series.length > 1)
    else:
        match.begun = match.over or bool(match.decisions())
    return profile.begin(match)


def _original_first(match: Match) -> tuple[bool, bool]:
    return not match.begun, match.practice


def _players(profile: Profile, link: Link) -> Players:
    return seated(link.kinds) if link.kinds else usual_players(link.game, profile.settings["level"])


def _series(link: Link) -> Series:
    return Series(link.series, by_ledger=link.by_ledger)


def _same_kinds(match: Match, link: Link) -> bool:
    return link.kinds in (None, kinds_of(match.players))


def _fits(match: Match, link: Link) -> bool:
    """Whether the match is played in the way that a link with no deal asks for."""
    table = (match.game.seats, match.game.rules, match.series.afresh())
    asked = (link.game.seats, link.game.rules, _series(link))
    return _same_kinds(match, link) and (link.bare or table == asked)
