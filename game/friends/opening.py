"""A game between friends: the link for them, a link from them, and a rematch."""

from dataclasses import replace
from itertools import islice
from zlib import crc32

from game.formats.links import write_link
from game.formats.packing import pack_moves, pack_name
from game.formats.record import Record, numbered
from game.formats.seating import FRIEND, HUMAN, LONGEST_NAME
from game.friends.link_fields import Friends, write_friends
from game.friends.occasion import INDEX_KEY, ByLink
from game.match.credit import Credit
from game.match.match import Match, deal_key
from game.match.opened import News, Opened
from game.rules.cards import FRESH_DEALS
from game.seats import Players, kinds_of, seen_from
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save

LONGEST_LINK = 375  # With the query that asks LINE for a browser, this stays under 400.
RECENT = 10  # A rematch is recognised if it follows one of this many latest games by link.


def link_to_send(match: Match) -> str:
    """Its `human` is whoever is to move, or after the end the person after the sender."""
    occasion = match.occasion
    assert isinstance(occasion, ByLink)
    after = min(match.friends, key=lambda seat: (seat - match.first_person) % match.game.seats)
    kinds = kinds_of(seen_from(match.players, after if match.over else match.turn))
    for letters in range(LONGEST_NAME, 1, -1):  # Names are shortened until the link fits.
        names = tuple(player.name[:letters] for player in match.players)
        fields = write_friends(Friends(names, occasion.wins, occasion.take_backs), kinds)
        sender = "" if fields["by"] else pack_name(names[match.first_person])
        fields = {"past": pack_moves(match.record.moves), **fields, "sender": sender}
        if len(link := write_link(match.record.up_to(0), kinds, extra=fields)) <= LONGEST_LINK:
            break
    return link


def first_new_move(match: Match) -> int:
    """What is new to someone with nothing stored is what follows their own last move."""
    return max(match.decisions(), default=-1) + 1


def open_link(profile: Profile, friends: Friends, record: Record, players: Players) -> Opened:
    """Move the kept game on to the link's position. No move that was sent is ever dropped."""
    kept = list(profile.games.find(deal_key(record, players)))
    sent = max(len(record.moves) - friends.unsent, 0)
    told = ByLink(sent, friends.wins, friends.take_backs)
    if not kept:
        return _join(profile, friends, record, players, told)
    if not any(match.reached(record) or record.continues(match.record) for match in kept):
        record = record.up_to(sent)  # The link's own unsent moves give way first.
    match = next((match for match in kept if match.reached(record)), None)
    match = match or next((one for one in kept if _may_follow(one, record)), None)
    if not match:
        shared = max(kept, key=lambda one: _in_common(one, record))
        progress = shared.progress.back_to(_in_common(shared, record))
        occasion = replace(told, seat_known=shared.seat_known)
        match = Match(
            profile.new_id(), progress, shared.players, occasion=occasion, credit=Credit(True)
        )
    opened = _follow(match, record, told, kinds_of(players).index(HUMAN))
    match.learn_names(friends.names)
    if profile.games.differs(match):
        save(profile, match)
    other = next((one.id for one in kept if one.id != match.id), "")
    return opened._replace(news=News.TWO_WAYS, other_way=other) if other else opened


def _in_common(match: Match, record: Record) -> int:
    pairs = enumerate(zip(match.record.moves, record.moves, strict=False))
    shorter = min(len(match.record.moves), len(record.moves))
    return next((made for made, (ours, theirs) in pairs if ours != theirs), shorter)


def _may_follow(match: Match, record: Record) -> bool:
    return not match.occasion.has_sent(_in_common(match, record) + 1)


def _follow(match: Match, record: Record, told: ByLink, addressed: int) -> Opened:
    common, news = _in_common(match, record), None
    match.learn(told)
    if common == len(record.moves):
        return Opened(match, News.NOTHING_NEW if match.seat_known else None)
    if common < len(match.record.moves):
        match.take_back(common)
        news = News.GAVE_WAY
    for move in record.moves[common:]:
        match.play(move)
    contradicted = first_new_move(match) > common and addressed not in match.people
    if contradicted or not match.seat_known:
        # Someone else has moved from the seat that we took to be this player's.
        match.take_seat(addressed, known=False)
        return Opened(match, news)
    return Opened(match, news, play_back_from=common)


def _join(
    profile: Profile, friends: Friends, record: Record, players: Players, told: ByLink
) -> Opened:
    told = told if record.moves or players[0].kind != FRIEND else replace(told, sent=-1)
    match = _new(profile, record, players, replace(told, seat_known=False))
    for before in islice(profile.games.find(INDEX_KEY), RECENT):
        if before.over and before.seat_known and _next_deal(before).deck == record.deck:
            match.take_seat(_order(before).index(before.first_person))
    if match.decisions():  # They have played this rematch somewhere else, or aren't who we think.
        match.take_seat(kinds_of(players).index(HUMAN), known=False)
    match.learn_names(friends.names)
    dealing.start(profile, match)
    return Opened(match, play_back_from=0 if match.seat_known else None)


def rematch(profile: Profile, match: Match, occasion: ByLink) -> Match:
    order, wins, record = _order(match), occasion.wins_after(match.progress), _next_deal(match)
    players, wins = tuple(match.players[n] for n in order), tuple(wins[n] for n in order)
    begun_by_friend = next(profile.games.find(deal_key(record, players)), None)
    return begun_by_friend or dealing.start(
        profile, _new(profile, record, players, ByLink(wins=wins))
    )


def _next_deal(match: Match) -> Record:
    """A rematch's deal follows from the game, so that every phone makes the same one."""
    mark = crc32(f"{match.record.deck} {pack_moves(match.record.moves)}".encode())
    return numbered(match.game, FRESH_DEALS[mark % len(FRESH_DEALS)])


def _order(match: Match) -> list[int]:
    """Return who moves to each seat. The lead goes round the people, and computers stay."""
    people = sorted(match.people + match.friends)
    moving = dict(zip(people, people[1:] + people[:1], strict=True))
    return [moving.get(seat, seat) for seat in range(match.game.seats)]


def _new(profile: Profile, record: Record, players: Players, occasion: ByLink) -> Match:
    return replace(dealing.new_match(profile, record, players, occasion), credit=Credit(begun=True))
