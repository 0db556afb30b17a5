"""A game with a friend: the link for them, a link from them, and a rematch."""

from dataclasses import replace
from zlib import crc32

from game.controller import dealing
from game.controller.opened import News, Opened
from game.controller.saving import save
from game.formats.links import Link, friend_fields, write_link
from game.formats.packing import pack_moves
from game.formats.record import Record, numbered
from game.formats.seating import FRIEND, HUMAN
from game.match.credit import Credit
from game.match.match import Match, deal_key
from game.match.occasions import ByLink
from game.match.seats import Players, kinds_of
from game.rules.cards import FRESH_DEALS
from game.storage.profile import Profile


def link_for_friend(match: Match, own_name: str) -> str:
    """In the link their seat is `human`, and ours is `friend`."""
    assert isinstance(match.occasion, ByLink)
    kinds = ({HUMAN: FRIEND, FRIEND: HUMAN}.get(kind, kind) for kind in kinds_of(match.players))
    extra = {"past": pack_moves(match.record.moves)} | friend_fields(own_name, match.occasion.wins)
    return write_link(match.record.up_to(0), kinds, extra=extra)


def open_link(profile: Profile, link: Link, record: Record, players: Players) -> Opened:
    """Move the kept game on to the link's position, if that is further along the same moves."""
    if not (match := next(profile.games.find(deal_key(record, players)), None)):
        return _join(profile, link, record, players)
    own, made = kinds_of(players).index(FRIEND) != match.friend, len(match.record.moves)
    name = "" if own else link.friend_name
    if match.reached(record):
        if name and not match.players[match.friend or 0].name:
            match.name_friend(name)
            save(profile, match)
        return Opened(match, News.OWN if own else News.NOTHING_NEW)
    if not record.continues(match.record):
        return Opened(match, News.CONTRADICTS)
    for move in record.moves[made:]:
        match.play(move)
    match.mark_sent(len(record.moves))
    if name:
        match.name_friend(name)
    save(profile, match)
    return Opened(match, play_back_from=made)


def rematch(profile: Profile, match: Match, occasion: ByLink) -> Match:
    """The two change places. The deal follows from the game, so that both phones make the same."""
    mark = crc32(f"{match.record.deck} {pack_moves(match.record.moves)}".encode())
    record = numbered(match.game, FRESH_DEALS[mark % len(FRESH_DEALS)])
    one, other, wins = match.first_person, match.friend or 0, occasion.wins_after(match.progress)
    order = [{one: other, other: one}.get(seat, seat) for seat in range(match.game.seats)]
    players, wins = tuple(match.players[n] for n in order), tuple(wins[n] for n in order)
    begun_by_friend = next(profile.games.find(deal_key(record, players)), None)
    return begun_by_friend or dealing.start(profile, _new(profile, record, players, wins))


def _new(profile: Profile, record: Record, players: Players, wins: tuple[int, ...]) -> Match:
    match = dealing.new_match(profile, record, players, ByLink(wins=wins))
    return replace(match, credit=Credit(begun=True))


def _join(profile: Profile, link: Link, record: Record, players: Players) -> Opened:
    """What is new to a device that has nothing stored is what follows its seat's last move."""
    match = _new(profile, record, players, link.wins)
    match.name_friend(link.friend_name)
    if record.moves or match.turn != match.friend:
        match.mark_sent(len(record.moves))
    dealing.start(profile, match)
    return Opened(match, play_back_from=max(match.decisions(), default=-1) + 1)
