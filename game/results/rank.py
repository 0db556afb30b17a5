"""A rank, from the points that a player's choices dropped. The flips play no part in it."""

from collections.abc import Iterable, Sequence
from itertools import count
from typing import NamedTuple

from game.results.result import NOT_GRADED, Result

GAMES_COUNTED = 20
GAMES_TO_EARN = 10
# By seats, each level's mean points dropped in a game, as tools/ranks.py measures it.
LEVELS_DROP: dict[str, dict[int, float]] = {
    "easy": {1: 82.3, 2: 35.4, 3: 27.3, 4: 21.3},
    "medium": {1: 64.6, 2: 27.4, 3: 22.8, 4: 17.4},
    "hard": {1: 19.7, 2: 9.4, 3: 4.9, 4: 3.5},
    "expert": {1: 0, 2: 0, 3: 0, 4: 0},
}


class Grade(NamedTuple):
    ended_ms: int
    seats: int
    dropped: float


class Rank(NamedTuple):
    name: str
    seal: str  # in Traditional characters, as seals are cut
    looseness_under: float


# The degrees of the imperial examinations, the highest first.
RANKS = (
    Rank("laureate", "狀元", 0.1),
    Rank("master", "進士", 0.4),
    Rank("graduate", "舉人", 1.25),
    Rank("scholar", "秀才", 1.75),
    Rank("pupil", "童生", 2.2),
    Rank("beginner", "蒙童", float("inf")),
)


def latest_grades(grades: Iterable[Grade], results: Iterable[Result] = ()) -> tuple[Grade, ...]:
    """Return the grades that a rank follows from, the oldest first."""
    graded = (result for result in results if result.tenths_dropped != NOT_GRADED)
    more = (Grade(result.ended_ms, result.seats, result.tenths_dropped / 10) for result in graded)
    return tuple(sorted({*grades, *more})[-GAMES_COUNTED:])


def looseness(grades: Sequence[Grade]) -> float:
    """Return 0 for play like Expert's, 1 like Hard's and 2 like Medium's, at the same tables."""
    dropped = sum(grade.dropped for grade in grades)
    hard, medium = (
        sum(LEVELS_DROP[level][grade.seats] for grade in grades) for level in ("hard", "medium")
    )
    return dropped / hard if dropped <= hard else 1 + (dropped - hard) / (medium - hard)


def rank_of(grades: Sequence[Grade]) -> Rank:
    loose = looseness(grades)
    return next(rank for rank in RANKS if loose < rank.looseness_under)


def earned_rank(grades: Sequence[Grade]) -> Rank | None:
    """Return the rank, once there are enough games to tell skill from easy deals."""
    return rank_of(grades) if len(grades) >= GAMES_TO_EARN else None


def is_promotion(before: Rank | None, after: Rank) -> bool:
    return before is None or RANKS.index(after) < RANKS.index(before)


def way_up(grades: Sequence[Grade]) -> tuple[Rank, int] | None:
    """Return the next rank, and how many more points a game would have earned it."""
    index = RANKS.index(rank_of(grades))
    if index == 0:
        return None
    for points in count(1):
        better = [grade._replace(dropped=grade.dropped - points) for grade in grades]
        if RANKS.index(rank_of(better)) < index:
            break
    return RANKS[index - 1], points


def rank_of_level(level: str) -> Rank:
    return rank_of([Grade(0, seats, dropped) for seats, dropped in LEVELS_DROP[level].items()])
