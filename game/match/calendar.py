"""Dates: which daily deal is due, the score for each day, and the streak of days."""

from contextlib import suppress
from datetime import date, timedelta
from typing import Any, NamedTuple

from game.formats.fields import count_field, field, list_field, read_day, require
from game.formats.record import Record
from game.rules.errors import Malformed

DAY = timedelta(days=1)
EARLIEST_ZONE = 14 * 60  # minutes ahead of UTC


class Moment(NamedTuple):
    ms: int  # since 1970, UTC
    offset: int  # the local clock's minutes ahead of UTC

    @property
    def date(self) -> date:
        return date(1970, 1, 1) + timedelta(milliseconds=self.ms + self.offset * 60_000)

    @property
    def minutes_to_midnight(self) -> int:
        return 24 * 60 - (self.ms // 60_000 + self.offset) % (24 * 60)


class DailyScores(NamedTuple):
    scores: dict[str, int]  # by ISO date
    offset: int = 0  # where the last one was played
    late: tuple[str, ...] = ()  # dates that were played after they had passed

    def due(self, now: Moment) -> str:
        """Today's date, unless flying east jumped a day that is still on offer back home."""
        if self.scores:
            next_day = date.fromisoformat(max(self.scores)) + DAY
            if now._replace(offset=self.offset).date <= next_day < now.date:
                return next_day.isoformat()
        return now.date.isoformat()

    def streak(self, now: Moment) -> int:
        day, on_time = date.fromisoformat(self.due(now)), self.scores.keys() - self.late
        while (day + DAY).isoformat() in on_time:  # after flying west
            day += DAY
        if day.isoformat() not in on_time:
            day -= DAY
        days = 0
        while (day - days * DAY).isoformat() in on_time:
            days += 1
        return days

    def merged(self, other: "DailyScores") -> "DailyScores":
        """A date's first result stands."""
        late = {*self.late, *(day for day in other.late if day not in self.scores)}
        scores = dict(sorted((other.scores | self.scores).items()))
        return self._replace(scores=scores, late=tuple(sorted(late)))


def day_of(record: Record, now: Moment) -> str:
    """Return the date whose deal this is, if there is one and it has come."""
    with suppress(Malformed):
        if record.game.seats == 1 and len(str(record.deal)) == len("20270301"):
            return arrived(read_day(str(record.deal)), now)
    return ""


def arrived(day: str, now: Moment) -> str:
    """Return the day, unless it is still in the future in every time zone."""
    if day > now._replace(offset=EARLIEST_ZONE).date.isoformat():
        raise Malformed("error.not_yet", day=day)
    return day


def read_daily_scores(data: dict[str, Any]) -> DailyScores:
    scores, offset = field(data, "scores", dict), field(data, "offset", int)
    require(data, "offset", abs(offset) <= 24 * 60)
    late = tuple(map(read_day, list_field(data, "late", str)))
    return DailyScores({read_day(day): count_field(scores, day) for day in scores}, offset, late)
