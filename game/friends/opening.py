"""Opening a link from a friend. No move that was sent is ever dropped.

A link that                               does
  is for a game that isn't kept             joins it
  is old, or the player's own               shows the game as it stands
  goes further along the same moves         moves the game on
  differs from a move that wasn't sent      takes that move's place
  differs from a move that was sent         keeps both games, and asks which goes on
"""

from dataclasses import replace
from itertools import islice

from game.formats.friend_fields import Friends
from game.formats.record import Record
from game.formats.seating import FRIEND, HUMAN
from game.friends.markup import news, two_ways
from game.friends.people import learn_people, owners_seat
from game.friends.rematch import ending_that_led_to, next_order
from game.friends.seating import first_new_move, sit_down, stand_up
from game.match.by_link import INDEX_KEY, ByLink
from game.match.flags import Flags
from game.match.match import Match, by_link, deal_key
from game.seats import Players, kinds_of, with_people
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.opened import Opened

RECENT = 10  # A rematch is recognised if it follows one of this many latest games by link.


def open_link(profile: Profile, friends: Friends, record: Record, players: Players) -> Opened:
    """Return the kept game, moved on to the link's position."""
    kept = list(profile.games.find(deal_key(record, players)))
    link_seat = kinds_of(players).index(HUMAN)
    is_forwarded = any(_own_seat(match) not in (None, link_seat) for match in kept)
    sent = len(record.moves) if is_forwarded else max(len(record.moves) - friends.unsent, 0)
    told = ByLink(sent, friends.wins, friends.take_backs, friends.seat_changes)
    if not kept:
        return _join(profile, record, with_people(players, dict(enumerate(friends.people))), told)
    if not any(match.reached(record) or record.continues(match.record) for match in kept):
        record = record.up_to(sent)  # The link's own unsent moves give way first.

    def follow(match: Match) -> Opened:
        is_news = not match.reached(record)
        opened = _follow(match, record, told, link_seat)
        learn_people(match, friends.people, is_news)
        if profile.games.differs(match):
            save(profile, match)
        return opened

    for match in kept:
        if match.reached(record):
            return follow(match)
    for match in kept:
        if _in_common(match, record) >= by_link(match).sent:  # Only unsent moves can differ.
            return follow(match)
    nearest = max(kept, key=lambda match: _in_common(match, record))
    opened = follow(_branch(profile, nearest, record, told))
    return opened._replace(notice=two_ways(opened.match, nearest))


def _own_seat(match: Match) -> int | None:
    return match.first_person if match.people else by_link(match).moved_from


def _in_common(match: Match, record: Record) -> int:
    pairs = enumerate(zip(match.record.moves, record.moves, strict=False))
    shorter = min(len(match.record.moves), len(record.moves))
    return next((made for made, (ours, theirs) in pairs if ours != theirs), shorter)


def _branch(profile: Profile, nearest: Match, record: Record, told: ByLink) -> Match:
    """Return a new match, as far as the link agrees with the kept one. Both note where that is."""
    common = _in_common(nearest, record)
    own = by_link(nearest)
    nearest.set_mode(replace(own, parted_at=common))
    save(profile, nearest, played=False)
    return Match(
        profile.new_id(),
        nearest.progress.back_to(common),
        nearest.players,
        mode=replace(told, moved_from=own.moved_from, link_seat=own.link_seat, parted_at=common),
        flags=Flags(begun=True),
    )


def _follow(match: Match, record: Record, told: ByLink, link_seat: int) -> Opened:
    common = _in_common(match, record)
    match.set_mode(by_link(match).merged(told))
    if common == len(record.moves):
        return Opened(match, None if match.asking else news(match, "friend.nothing_new"))
    gives_way = common < len(match.record.moves)
    if gives_way:
        match.take_back(common)
    for move in record.moves[common:]:
        match.play(move)
    # Someone else may have moved from the seat that we took to be this player's.
    contradicted = first_new_move(match) > common and link_seat not in match.people
    if contradicted or match.asking:
        stand_up(match, link_seat)
    notice = news(match, "friend.gave_way") if gives_way else None
    return Opened(match, notice, play_back_from=None if match.asking else common)


def _join(profile: Profile, record: Record, players: Players, told: ByLink) -> Opened:
    if not record.moves and players[0].kind == FRIEND:
        told = replace(told, sent=-1)
    match = dealing.new_match(profile, record, players, told)
    match.set_flags(Flags(begun=True))
    link_seat = match.first_person
    seat = _seat_in_rematch(profile, record)
    if seat is None:
        seat = owners_seat(profile, match)
    if seat is not None:
        sit_down(match, seat)
    if seat is None or match.decisions():  # They have played it elsewhere, or aren't who we think.
        stand_up(match, link_seat)
    dealing.start(profile, match)
    return Opened(match, play_back_from=None if match.asking else 0)


def _seat_in_rematch(profile: Profile, record: Record) -> int | None:
    """Return the player's seat, if the deal is a rematch of a kept game.

    If the last link of the game before was never opened, this also finishes that game.
    """
    for before in islice(profile.games.find(INDEX_KEY), RECENT):
        if before.people and (ending := ending_that_led_to(record, before)):
            for move in ending.moves[len(before.record.moves) :]:
                before.play(move)
            before.set_mode(replace(by_link(before), sent=len(ending.moves)))
            if profile.games.differs(before):
                save(profile, before)
            return next_order(before).index(before.first_person)
    return None
