"""Whether solo scores are rising, measured against par so that the deal's luck drops out."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.results.result import Result

LATEST = 60
FEWEST = 10
SMOOTHED_OVER = 10


class Trend(NamedTuple):
    margins: list[int]  # a score less its par, the oldest first

    @classmethod
    def of(cls, results: Iterable[Result]) -> "Trend":
        """An assisted game says little of the player, so it is left out."""
        telling = [one for one in results if one.par and not (one.assisted or one.claimed)]
        return cls([one.score - one.par for one in telling[-LATEST:]])

    @property
    def line(self) -> list[float]:
        ends = range(1, len(self.margins) + 1)
        return [_mean(self.margins[max(end - SMOOTHED_OVER, 0) : end]) for end in ends]

    @property
    def change(self) -> float:
        """Return the later half's mean less the earlier half's."""
        half = len(self.margins) // 2
        return _mean(self.margins[-half:]) - _mean(self.margins[:half])

    @property
    def direction(self) -> Literal["too_few", "rising", "steady", "falling"]:
        """The flips are luck too, so a change counts only at twice its standard error."""
        if len(self.margins) < FEWEST:
            return "too_few"
        half = len(self.margins) // 2
        parts = self.margins[:half], self.margins[-half:]
        variance = sum((n - _mean(part)) ** 2 for part in parts for n in part) / (2 * half - 2)
        if abs(self.change) <= max(2 * (2 * variance / half) ** 0.5, 1):
            return "steady"
        return "rising" if self.change > 0 else "falling"


def _mean(values: list[int]) -> float:
    return sum(values) / len(values)
