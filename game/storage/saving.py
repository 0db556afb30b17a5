"""The one way to save a match. It counts the match's game when that ends."""

from game.match import counting
from game.match.match import Match, result_id
from game.results.log import Log
from game.storage import ungraded
from game.storage.owner import keep_owner
from game.storage.profile import Profile
from game.storage.ungraded import Ungraded


def save(profile: Profile, match: Match, played: bool = True) -> None:
    """A change that isn't play leaves the match's date, and its place in the list."""
    if match.script:
        return
    keep_owner(profile, match)
    if match.over and not match.flags.counted and not match.asking:
        _save_and_count(profile, match)
        return
    if not match.over:
        match.set_flags(match.flags._replace(counted=False))
    match.enter_on_board()
    profile.games.put(match, profile.now().ms if played else None)


def mark_if_practice(profile: Profile, match: Match) -> None:
    """A deal's first result stands, so a game on a deal that has one is practice."""
    if match.flags.counted or match.script:
        return
    if profile.log.has(result_id(match.record, match.players), match.mode.day):
        match.mark_practice()


def _save_and_count(profile: Profile, match: Match) -> None:
    mark_if_practice(profile, match)
    same_deal = () if match.friends else profile.games.find(match.deal_key)
    copies = [other for other in same_deal if other.id != match.id]
    if any(copy.flags.begun for copy in copies):
        match.mark_assisted()
    now = profile.now()
    if result := counting.result(match, now):
        result = result._replace(ended_ms=profile.log.next_time())
    match.mark_counted(result)
    match.enter_on_board()
    if not result:
        profile.games.put(match, now.ms)
        return
    profile.log.add(result, lambda: profile.games.put(match, now.ms))
    if counting.counts_for_rank(match):
        ungraded.add(profile.store, Ungraded(match.record, match.first_person, result))
    if any(copy.flags.claimed for copy in copies):
        mark_outscored(profile, profile.log.read())


def mark_outscored(profile: Profile, log: Log) -> None:
    """A finished game becomes practice if another result stands for its deal or its date."""
    standing = {result.key: result.score for result in log.results}
    daily = log.figures().daily.scores
    for match in profile.games.listed():
        own = match.flags.result
        beaten = own and standing.get(own.key, own.score) != own.score
        score = daily.get(match.mode.day, match.scores[0])
        if match.over and not match.flags.practice and (beaten or score != match.scores[0]):
            match.mark_practice()
            profile.games.put(match)
