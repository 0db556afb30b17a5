"""What a finished game earns."""

from game.cast.characters import CAST, characters
from game.match.match import Match, result_id
from game.players.levels import LEVELS
from game.results.moment import Moment
from game.results.result import Result


def level(match: Match) -> str:
    """Return what the game counts under, which against computers is the easiest level used."""
    if sum(not player.computer for player in match.players) > 1:
        return "friends"
    if match.game.blind:
        return "computer"
    used = match.flags.levels_used or [player.kind for player in match.players]
    return next((level for level in LEVELS if level in used), "alone")


def opponents(match: Match) -> list[str]:
    """Return who the game counts against. After a change of level, only the easiest one's own."""
    levels = {player.kind for player in match.players if player.computer}
    used = {*match.flags.levels_used}
    if used and used != levels:
        return [CAST[min(map(LEVELS.index, used & {*LEVELS}), default=0)]]
    return list(characters(match.players).values())


def may_be_best(match: Match) -> bool:
    flags = match.flags
    plain = not (flags.assisted or flags.practice or flags.claimed or match.game.inflated)
    return plain and match.record.deal is not None


def result(match: Match, now: Moment) -> Result | None:
    """Return how the first person fared in a game that has just ended, if it counts."""
    if match.flags.practice or not match.people:
        return None
    seat = match.first_person
    game = match.game
    flags = match.flags
    earned = Result(
        ended_ms=now.ms,
        id=result_id(match.record, match.players),
        game=game.name,
        seats=game.seats,
        level=level(match),
        score=match.scores[seat],
        ending=match.progress.outcome.of(seat),
        against=sum(1 << CAST.index(name) for name in opponents(match)),
        assisted=flags.assisted,
        may_be_best=may_be_best(match),
        par=flags.par,
    )
    return match.mode.result(earned, now, match.finish)


def is_graded(match: Match) -> bool:
    """Whether the game gets a grade.

    Only a game that the player has played by themselves says anything of them.
    """
    flags = match.flags
    is_own = bool(match.people) and not (flags.assisted or flags.practice or flags.claimed)
    return match.over and match.game.flips and not match.script and is_own


def counts_for_rank(match: Match) -> bool:
    """Where several people share the device, the first of them may not be its owner."""
    return is_graded(match) and len(match.people) == 1
