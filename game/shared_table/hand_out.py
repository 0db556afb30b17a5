"""Handing the hands to the phones, and knowing which deals the phones hold.

The phones have only the links that they were given last, whichever match those were for. So this
is stored for the device, and any deal that those links don't cover is handed out again.
"""

from typing import Any, NamedTuple

from game.formats.fields import field, list_field
from game.formats.record import Record
from game.match.match import Match
from game.rules.game import Game
from game.seats import Edge
from game.shared_table.hands import GAMES_A_SCAN, deals_in_links, next_deal, sign_of
from game.storage import dealing
from game.storage.profile import Profile, deck_key
from game.storage.saving import save

KEY = "hand-out"


class HandOut(NamedTuple):
    deals: tuple[str, ...]  # that the links hold, each under a sign of its own
    next_seat: int = -1  # whose code is to be shown, while the hand-out goes on
    position: str = ""  # It goes on only until a person moves.


def seats_in_order(match: Match) -> list[int]:
    """Return the people's seats, in the order that they were seated."""
    return sorted(match.people, key=lambda seat: match.players[seat].number)


def seat_after(match: Match, seat: int) -> int | None:
    """Return who gets their hand next, if anyone."""
    seats = seats_in_order(match)
    later = seats[seats.index(seat) + 1 :]
    return later[0] if later else None


def with_phones(match: Match) -> list[int]:
    if match.game.blind or not match.is_shared:
        return []
    return [seat for seat in seats_in_order(match) if match.players[seat].edge == Edge.BACKS]


def resume(profile: Profile, match: Match) -> int | None:
    """Return the seat whose code must be shown now, beginning a hand-out if one is needed."""
    if match.over or not with_phones(match):
        return None
    last = _load(profile)
    if last is None and match.flags.begun:  # Its links came from another device or release.
        _save(profile, HandOut(_told_apart(match)))
        return None
    if last is None or deck_key(match.record.deck) not in last.deals:
        first = with_phones(match)[0]
        _save(profile, HandOut(_told_apart(match), first, _position(match)))
        match.mark_begun()
        save(profile, match)
        return first
    goes_on = last.position == _position(match) and last.next_seat in match.people
    return last.next_seat if goes_on else None


def let_begin(profile: Profile, match: Match) -> None:
    """Have a link's game ready for its first move. People get their hands at their own edges."""
    last = _load(profile)
    if not (match.decisions() or (last and deck_key(match.record.deck) in last.deals)):
        _save(profile, HandOut(_told_apart(match)))


def note_shown(profile: Profile, match: Match, seat: int) -> None:
    """Keep the game, since someone may hold its cards, and the place that the hand-out is at."""
    move_to(profile, match, seat)
    match.mark_begun()


def note_sent(profile: Profile, match: Match, seat: int) -> None:
    note_shown(profile, match, seat)
    move_to(profile, match, seat_after(match, seat))


def move_to(profile: Profile, match: Match, seat: int | None) -> None:
    """Move on any hand-out that is going on, or with no seat end it."""
    last = _load(profile)
    if last and last.position == _position(match):
        _save(profile, HandOut(last.deals) if seat is None else last._replace(next_seat=seat))


def _told_apart(match: Match) -> tuple[str, ...]:
    """Return the deals in the match's links, as far as the first whose sign has come before."""
    by_sign: dict[str, str] = {}
    for record in deals_in_links(match):
        if sign_of(record) in by_sign:
            break
        by_sign[sign_of(record)] = deck_key(record.deck)
    return tuple(by_sign.values())


def _position(match: Match) -> str:
    return f"{deck_key(match.record.deck)} {len(match.decisions())}"


def _load(profile: Profile) -> HandOut | None:
    def read(data: dict[str, Any]) -> HandOut:
        deals = tuple(list_field(data, "deals", str))
        return HandOut(deals, field(data, "next_seat", int), field(data, "position", str))

    return profile.store.load_cache(KEY, read)


def _save(profile: Profile, hand_out: HandOut) -> None:
    profile.store.save(KEY, hand_out._asdict())


def first_deal(profile: Profile, game: Game) -> Record:
    """Return a new deal that begins eight with eight signs. About one deal in eight does."""
    while True:
        deals = [dealing.shuffle(profile, game)]
        while len(deals) < GAMES_A_SCAN:
            deals.append(next_deal(deals[-1]))
        if len({sign_of(record) for record in deals}) == len(deals):
            return deals[0]


def deal_after(profile: Profile, match: Match) -> Record:
    """Return the deal that the phones hold next, unless they hold none or it has been seen."""
    following = next_deal(match.record)
    is_last_held = len(match.series_so_far.scores) % GAMES_A_SCAN == 0
    if is_last_held or deck_key(following.deck) in profile.seen():
        return first_deal(profile, match.game)
    return following
