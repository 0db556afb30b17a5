"""Which deals are dates, and which dates have come."""

from contextlib import suppress

from game.formats.fields import read_day
from game.formats.record import Record, numbered
from game.results.moment import Moment
from game.rules.errors import Malformed
from game.rules.ten import TenSolo

EARLIEST_ZONE = 14 * 60  # minutes ahead of UTC


def daily_record(day: str) -> Record:
    return numbered(TenSolo(1), int(day.replace("-", "")))


def day_of(record: Record, now: Moment) -> str:
    """Return the date whose deal this is, if there is one and it has come."""
    with suppress(Malformed):
        if record.game.seats == 1 and len(str(record.deal)) == len("20270301"):
            return arrived(read_day(str(record.deal), after_year=1970), now)
    return ""


def arrived(day: str, now: Moment) -> str:
    """Return the day, unless it is still in the future in every time zone."""
    if day > now._replace(offset=EARLIEST_ZONE).date.isoformat():
        raise Malformed("error.not_yet", day=day)
    return day
