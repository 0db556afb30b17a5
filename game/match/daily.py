"""The daily deal: one solo game a calendar date, the same for everyone."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from game.formats.fields import count_field, field
from game.rules.errors import Malformed, excerpt

DAY = timedelta(days=1)


class Moment(NamedTuple):
    ms: int  # since 1970, UTC
    offset: int  # the local clock's minutes ahead of UTC

    @property
    def date(self) -> date:
        return date(1970, 1, 1) + timedelta(milliseconds=self.ms + self.offset * 60_000)


class DailyScores(NamedTuple):
    scores: dict[str, int]  # by ISO date
    offset: int = 0  # where the last one was played

    def due(self, now: Moment) -> str:
        """Today's date, unless flying east jumped a day that is still on offer back home."""
        if self.scores:
            next_day = date.fromisoformat(max(self.scores)) + DAY
            if now._replace(offset=self.offset).date <= next_day < now.date:
                return next_day.isoformat()
        return now.date.isoformat()

    def streak(self, now: Moment) -> int:
        day = date.fromisoformat(self.due(now))
        while (day + DAY).isoformat() in self.scores:  # after flying west
            day += DAY
        if day.isoformat() not in self.scores:
            day -= DAY
        days = 0
        while (day - days * DAY).isoformat() in self.scores:
            days += 1
        return days

    def merged(self, scores: dict[str, int]) -> "DailyScores":
        """A date's first result stands."""
        return self._replace(scores=dict(sorted((scores | self.scores).items())))


def deal_of(day: str) -> int:
    return int(day.replace("-", ""))


def read_day(text: str) -> str:
    try:
        if 1970 < (day := date.fromisoformat(text)).year < 9999:
            return day.isoformat()
    except ValueError:
        pass
    raise Malformed("error.value", field="day", found=excerpt(text))


def read_daily_scores(data: dict[str, Any]) -> DailyScores:
    scores, offset = field(data, "scores", dict), field(data, "offset", int)
    if abs(offset) > 24 * 60:
        raise Malformed("error.value", field="offset", found=excerpt(offset))
    return DailyScores({read_day(day): count_field(scores, day) for day in scores}, offset)
