"""The one way to save a match. It counts the match's game when that ends."""

from game.match import counting
from game.match.match import Match, result_id
from game.storage import ungraded
from game.storage.outscored import mark_outscored
from game.storage.profile import Profile
from game.storage.ungraded import Ungraded


def save(profile: Profile, match: Match, played: bool = True) -> None:
    """A change that isn't play leaves the match's date, and its place in the list."""
    match.mode.before_saving(match, profile)
    if not match.allows.saving:
        return
    if match.over and not match.credit.counted and not match.mode.asking:
        _save_and_count(profile, match)
    else:
        match.credit = match.credit._replace(counted=match.credit.counted and match.over)
        profile.games.put(match, profile.now().ms if played else None)


def mark_if_practice(profile: Profile, match: Match) -> None:
    """A deal's first result stands, so a game on a deal that has one is practice."""
    if match.credit.counted or not match.allows.saving:
        return
    if profile.log.has(result_id(match.record, match.players), match.mode.counts_for_day):
        match.mark_practice()


def _save_and_count(profile: Profile, match: Match) -> None:
    mark_if_practice(profile, match)
    same_deal = () if match.friends else profile.games.find(match.deal_key)
    copies = [other for other in same_deal if other.id != match.id]
    if any(copy.credit.begun for copy in copies):
        match.mark_assisted()
    now = profile.now()
    if result := counting.result(match, now):
        result = result._replace(ended_ms=profile.log.next_time())
    match.credit = match.credit._replace(counted=True, result=result)
    if not result:
        profile.games.put(match, now.ms)
        return
    profile.log.add(result, lambda: profile.games.put(match, now.ms))
    if counting.is_graded(match):
        ungraded.add(profile.store, Ungraded(match.record, match.first_person, result))
    if any(copy.credit.claimed for copy in copies):
        mark_outscored(profile, profile.log.read())
