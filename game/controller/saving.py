"""Saves a match, and counts its game when that ends."""

from game.match import counting
from game.match.match import Match
from game.match.occasions import Daily, PuzzleTry
from game.storage.profile import Profile


def save(profile: Profile, match: Match) -> None:
    if isinstance(match.occasion, PuzzleTry) and match.occasion.solved(match.progress):
        profile.add_solved({match.occasion.puzzle.number} - {0})
    if not match.allows.saving:
        return
    now, result = profile.now(), None
    if match.over and not match.credit.counted and match.people:
        mark_if_practice(profile, match)
        others = profile.games.find(match.deal_key)
        if any(other.credit.begun and other.id != match.id for other in others):
            match.mark_assisted()
        result = counting.result(match, now)
    match.mark_saved(now.ms)
    profile.games.put(match)
    if result:
        profile.add_result(result, now)


def mark_if_practice(profile: Profile, match: Match) -> None:
    """A deal's first result stands, so a game on a deal that has one is practice."""
    if isinstance(match.occasion, Daily):
        taken = match.occasion.day in profile.daily_scores().scores
    else:
        taken = match.deal_key in profile.totals().deal_keys
    if taken and not match.credit.counted:
        match.mark_practice()
