"""The figures for a run of results: wins, scores, streaks and the spread of scores."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil
from typing import Any, NamedTuple

from game.formats.fields import count_field, list_field, require
from game.results.result import LATEST_MS, Result
from game.rules import GAMES
from game.rules.cards import DECK

BARS = 14


@cache
def bar_width(game: str) -> int:
    """Return how many scores share one bar of the chart."""
    kind = GAMES[game]
    return ceil(kind(kind.seat_counts[-1]).worth(DECK) / BARS)


class Total(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0
    best: int = 0
    streak: int = 0  # wins in a row, up to the last game
    longest: int = 0
    last_at: int = 0
    bars: tuple[int, ...] = (0,) * BARS

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def mean(self) -> float:
        return self.points / max(self.played, 1)

    def after(self, results: Sequence[Result]) -> "Total":
        """Return the total with more results.

        The results are of one game, in the order that they were played.
        """
        if not results:
            return self
        streak = self.streak
        longest = self.longest
        bars = [*self.bars]
        width = bar_width(results[0].game)
        for result in results:
            streak = streak + 1 if result.ending == "won" else 0
            longest = max(longest, streak)
            bars[min(max(result.score, 0) // width, BARS - 1)] += 1
        endings = [result.ending for result in results]
        return Total(
            won=self.won + endings.count("won"),
            drawn=self.drawn + endings.count("drawn"),
            lost=self.lost + endings.count("lost"),
            points=self.points + sum(result.score for result in results),
            best=max([self.best, *(result.score for result in results if result.may_be_best)]),
            streak=streak,
            longest=longest,
            last_at=results[-1].ended_ms,
            bars=tuple(bars),
        )


def combined(totals: Iterable[Total]) -> Total:
    """Return the totals' sum. The streak is that of whichever was added to last."""
    totals = [Total(), *totals]
    latest = max(totals, key=lambda total: (total.last_at, total))
    return latest._replace(
        won=sum(total.won for total in totals),
        drawn=sum(total.drawn for total in totals),
        lost=sum(total.lost for total in totals),
        points=sum(total.points for total in totals),
        best=max(total.best for total in totals),
        longest=max(total.longest for total in totals),
        bars=tuple(map(sum, zip(*(total.bars for total in totals), strict=True))),
    )


def read_total(data: dict[str, Any]) -> Total:
    counts: list[Any] = [count_field(data, name, name == "points") for name in Total._fields[:-1]]
    total = Total(*counts)._replace(bars=(bars := list_field(data, "bars", int)))
    require(data, "bars", len(bars) == BARS and min(bars) >= 0 and sum(bars) == total.played)
    return total._replace(last_at=min(total.last_at, LATEST_MS))
