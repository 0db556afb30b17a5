"""What a finished game earns."""

from game.match.calendar import Moment
from game.match.match import Match
from game.match.result import Result
from game.players.levels import LEVELS

COUNTED_UNDER = ("alone", *LEVELS, "computer", "friends")


def level(match: Match) -> str:
    """Return what the game counts under, which against computers is the easiest level used."""
    if sum(not player.computer for player in match.players) > 1:
        return "friends"
    if match.game.blind:
        return "computer"
    used = match.credit.levels_used or [player.kind for player in match.players]
    return next((level for level in LEVELS if level in used), "alone")


def may_be_best(match: Match) -> bool:
    plain = not (match.credit.assisted or match.credit.practice or match.game.inflated)
    return plain and match.record.deal is not None


def result(match: Match, now: Moment) -> Result | None:
    """Return how the first person fared in a game that has just ended, if it counts."""
    if match.credit.practice or not match.people:
        return None
    seat, game = match.first_person, match.game
    score, outcome = match.scores[seat], match.progress.outcome.of(seat)
    table = game.name, game.seats, level(match)
    earned = Result(match.deal_key, now.ms, *table, score, outcome, may_be_best(match))
    return match.occasion.counted(earned, now)
