"""The score for each day, the streak of days, and which daily deal is due."""

from collections.abc import Iterable
from datetime import date, timedelta
from itertools import count
from typing import Any, NamedTuple

from game.formats.fields import count_field, field, list_field, read_day, require
from game.results.moment import Moment
from game.results.result import Result

DAY = timedelta(days=1)


class DailyScores(NamedTuple):
    scores: dict[str, int]  # by ISO date
    offset: int = 0  # the clock's offset where the last one was played
    late: tuple[str, ...] = ()  # dates played after they had passed

    def due(self, now: Moment) -> str:
        """Return today's date, unless flying east jumped a day that is still on offer back home."""
        tomorrow = (now.date + DAY).isoformat()  # Any later date came from a wrong clock.
        if last := max((day for day in self.scores if day <= tomorrow), default=""):
            next_day = date.fromisoformat(last) + DAY
            if now._replace(offset=self.offset).date <= next_day < now.date:
                return next_day.isoformat()
        return now.date.isoformat()

    def streak(self, now: Moment) -> int:
        """Return the run of days that includes today, or that today can still add to."""
        day = date.fromisoformat(self.due(now))
        if not self._on_time(day):
            return self.streak_on((day - DAY).isoformat())
        while self._on_time(day + DAY):  # A later day can be played after flying west, or by link.
            day += DAY
        return self.streak_on(day.isoformat())

    def streak_on(self, day: str) -> int:
        """Return the run of days that ends with this one."""
        last = date.fromisoformat(day)
        return next(days for days in count() if not self._on_time(last - days * DAY))

    def after(self, results: Iterable[Result]) -> "DailyScores":
        if not (dailies := [result for result in results if result.day]):
            return self
        late = (*self.late, *(result.day for result in dailies if result.late))
        scores = self.scores | {result.day: result.score for result in dailies}
        return DailyScores(scores, dailies[-1].offset, tuple(sorted(late)))

    def merged(self, other: "DailyScores") -> "DailyScores":
        """Return the scores of both.

        Of two scores for a date, one played on time stands, and then the higher.
        """
        both = (self, other)
        played = sorted(
            (day, day not in scores.late, scores.scores[day])
            for scores in both
            for day in scores.scores
        )
        on_time = {day: in_time for day, in_time, _ in played}
        _, offset = max((max(scores.scores, default=""), scores.offset) for scores in both)
        late = tuple(day for day in on_time if not on_time[day])
        return DailyScores({day: score for day, _, score in played}, offset, late)

    def _on_time(self, day: date) -> bool:
        return day.isoformat() in self.scores and day.isoformat() not in self.late


def read_daily_scores(data: dict[str, Any]) -> DailyScores:
    scores = field(data, "scores", dict)
    offset = field(data, "offset", int)
    require(data, "offset", abs(offset) <= 24 * 60)
    late = tuple(map(read_day, list_field(data, "late", str)))
    return DailyScores({read_day(day): count_field(scores, day) for day in scores}, offset, late)
