"""Passing the game on."""

from dataclasses import replace
from typing import NamedTuple

from game.formats.friend_fields import write_friends
from game.formats.links import write_link
from game.formats.packing import pack_moves, pack_name
from game.formats.record import Record
from game.match.match import Match, by_link
from game.seats import kinds_of, seen_from
from game.storage.owner import put_owner_in_seat
from game.storage.profile import Profile
from game.text.names import person_name


class Sent(NamedTuple):
    """What it takes to call a sending off."""

    match: Match
    record: Record
    sent_before: int


def link_to_send(match: Match) -> str:
    """Return the link for the others.

    Its `human` is whoever is to move, or after the end the person after the sender.
    """
    after = min(match.friends, key=lambda seat: (seat - match.first_person) % match.game.seats)
    kinds = kinds_of(seen_from(match.players, after if match.over else match.turn))
    fields = write_friends(by_link(match).told(match.players), kinds)
    sender = (
        "" if fields["by"] else pack_name(person_name(match.players[match.first_person].person))
    )
    fields = {"past": pack_moves(match.record.moves), **fields, "sender": sender}
    return write_link(match.record.up_to(0), kinds, extra=fields)


def mark_sent(profile: Profile, match: Match) -> Sent | None:
    """Note that the others have every move, if it is for them to go on."""
    if not match.may_send:
        return None
    sent = Sent(match, match.record, by_link(match).sent)
    put_owner_in_seat(profile, match)
    match.mark_begun()
    _set_sent(match, len(match.record.moves))
    return sent


def call_off(profile: Profile, match: Match, sent: Sent) -> bool:
    """Give back the chance to undo, unless the game has moved on or another is on show."""
    unchanged = match is sent.match and match.record == sent.record
    if unchanged:
        _set_sent(match, sent.sent_before)
    return unchanged


def _set_sent(match: Match, moves: int) -> None:
    match.set_mode(replace(by_link(match), sent=moves))
