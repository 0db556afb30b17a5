"""Who the player is. Until they say, the device has no seat, and so no hand."""

from dataclasses import replace

from game.match import counting
from game.match.by_link import one_more
from game.match.match import Match, by_link
from game.results.log import Log
from game.seats import seen_from
from game.storage.profile import Profile
from game.text.opened import Opened


def first_new_move(match: Match) -> int:
    """Return how many moves the player has seen.

    What is new to someone with nothing stored is what follows their own last move.
    """
    return max(match.decisions(), default=-1) + 1


def stand_up(match: Match, link_seat: int) -> None:
    """Leave the seat, to ask who the player is."""
    _settle_unsent(match, link_seat)
    match.set_players(seen_from(match.players, None))
    match.set_mode(replace(by_link(match), link_seat=link_seat))


def sit_down(match: Match, seat: int) -> None:
    """The others are told if this device has moved from another seat."""
    _settle_unsent(match, seat)
    mode = by_link(match)
    if mode.moved_from not in (None, seat):
        changes = one_more(mode.seat_changes, match.game, mode.moved_from)
        mode = replace(mode, seat_changes=one_more(changes, match.game, seat))
    match.set_players(seen_from(match.players, seat))
    match.set_mode(replace(mode, link_seat=None))


def has_moved_here(match: Match) -> bool:
    return bool(match.friends) and by_link(match).moved_from is not None


def ask_who(profile: Profile, match: Match) -> Opened | None:
    if not (match.friends and match.people):
        return None
    stand_up(match, match.first_person)
    return Opened(match)


def take_seat(profile: Profile, match: Match, seat: int) -> Opened | None:
    """Answer the question."""
    if not (match.asking and seat in match.friends):
        return None
    sit_down(match, seat)
    _correct_result(profile, match)
    has_news = not match.is_unsent
    return Opened(match, play_back_from=first_new_move(match) if has_news else None)


def _settle_unsent(match: Match, seat: int) -> None:
    """Before the device takes a seat, deal with any moves that another seat hasn't sent."""
    mode = by_link(match)
    players = mode.as_written(match.players)
    sent = max(mode.sent, 0)
    if players[seat].human:
        return
    if sent < len(match.record.moves):
        if mode.moved_from is not None and players[mode.moved_from].human:
            match.take_back(sent)
        else:  # They came in the mover's own address, so they have been sent after all.
            match.set_mode(replace(mode, sent=len(match.record.moves)))
    match.forget_undone()


def _correct_result(profile: Profile, match: Match) -> None:
    """The new result is dated just before the old, so that it stands in every merge."""
    old = match.flags.result
    if not (old and match.over and (new := counting.result(match, profile.now()))):
        return
    if (new.score, new.ending) != (old.score, old.ending):
        new = new._replace(ended_ms=max(old.ended_ms - 1, 0))
        match.mark_counted(new)
        profile.log.merge(Log((new,)))
