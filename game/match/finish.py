"""How a game ended for one seat, as a mode needs to know it."""

from typing import NamedTuple

from game.match.progress import Progress
from game.match.series import Series


class Finish(NamedTuple):
    progress: Progress
    series: Series  # with this game in it
    seat: int
