"""Keeps the saved games' marks true to the log after a merge."""

from game.results.log import Log
from game.storage.profile import Profile


def mark_outscored(profile: Profile, log: Log) -> None:
    """A finished game becomes practice if another result stands for its deal or its date."""
    standing, daily = {one.key: one.score for one in log.results}, log.figures().daily.scores
    for match in profile.games.listed():
        own = match.credit.result
        beaten = own and standing.get(own.key, own.score) != own.score
        score = daily.get(match.mode.day, match.scores[0])
        if match.over and not match.credit.practice and (beaten or score != match.scores[0]):
            match.mark_practice()
            profile.games.put(match)
