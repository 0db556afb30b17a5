"""What one finished game adds to the statistics."""

from typing import Literal, NamedTuple


class Result(NamedTuple):
    deal_key: str
    at: int  # This is in milliseconds since 1970.
    game: str
    seats: int
    level: str
    score: int
    outcome: Literal["won", "drawn", "lost"]
    may_be_best: bool
    day: str = ""  # Only a daily deal has one.
    late: bool = False  # A late daily deal adds to no streak.
