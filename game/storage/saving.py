"""Saves a match, and counts its game when that ends."""

from game.match import counting
from game.match.match import Match, result_id
from game.match.occasions import Daily, PuzzleTry, Visit
from game.storage.outscored import mark_outscored
from game.storage.profile import Profile


def save(profile: Profile, match: Match) -> None:
    if isinstance(match.occasion, PuzzleTry) and match.occasion.solved(match.progress):
        profile.add_solved({match.occasion.puzzle.number} - {0})
    if not match.allows.saving:
        return
    if isinstance(match.occasion, Visit):
        match.note_envelopes(profile.envelopes())
    now, result, others = profile.now(), None, []
    if match.over and match.seat_known and not match.credit.counted:
        mark_if_practice(profile, match)
        others = [] if match.friends else list(profile.games.find(match.deal_key))
        if any(other.credit.begun and other.id != match.id for other in others):
            match.mark_assisted()
        result = counting.result(match, now)
    match.mark_saved(now.ms)
    if not result:
        profile.games.put(match)
        return
    result = result._replace(ended_ms=profile.log.next_time(), device=profile.device())
    match.mark_counted(result)
    profile.log.add(result, lambda: profile.games.put(match))
    if any(other.credit.claimed for other in others if other.id != match.id):
        mark_outscored(profile, profile.log.read())


def note_par(profile: Profile, match: Match, par: int) -> None:
    """Par takes time to work out, so the game may have been counted before it is known."""
    match.mark_par(par)
    if match.credit.result:
        profile.log.set_par(match.credit.result.id, par)


def mark_if_practice(profile: Profile, match: Match) -> None:
    """A deal's first result stands, so a game on a deal that has one is practice."""
    if match.credit.counted or not match.allows.saving:
        return
    day = match.occasion.day if isinstance(match.occasion, Daily) else ""
    if profile.log.has(result_id(match.record, match.players), day):
        match.mark_practice()
