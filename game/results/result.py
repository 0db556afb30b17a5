"""What one finished game adds to the statistics."""

from typing import Literal, NamedTuple

from game.players.levels import LEVELS

WinOrLoss = Literal["won", "drawn", "lost"]
COUNTED_UNDER = ("alone", *LEVELS, "computer", "friends")
NOT_GRADED = -1
LATEST_MS = 2**43  # in the year 2248, so that a line has room for the results that follow


class Result(NamedTuple):
    ended_ms: int
    id: str  # the same on any device; it begins with the deal's key
    game: str
    seats: int
    level: str
    score: int
    ending: WinOrLoss
    against: int = 0  # a bit for each of the cast who was at the table
    assisted: bool = False
    may_be_best: bool = False
    claimed: bool = False  # Format 4 took it from a board, so a real game replaces it.
    par: int = 0  # 0 if it wasn't known by the end
    device: str = "0000"  # Formats 3 and 4 folded old results by it.
    # A daily deal's:
    day: str = ""
    late: bool = False  # so it adds to no streak
    offset: int = 0  # minutes that the local clock was ahead of UTC
    # A passed visit's:
    visit: int = 0
    envelopes: int = 0  # a bit for each goal that was met
    tenths_dropped: int = NOT_GRADED  # of a point, in an unassisted game of Chinese Ten

    @property
    def key(self) -> str:
        """What only one result may count for. A date's deal can be met before it is the daily."""
        return self.day or self.id
