"""A reading of the device's clock."""

from datetime import date, timedelta
from typing import NamedTuple


class Moment(NamedTuple):
    ms: int  # counted from 1970 in UTC
    offset: int  # The local clock is this many minutes ahead of UTC.

    @property
    def date(self) -> date:
        return date(1970, 1, 1) + timedelta(milliseconds=self.ms + self.offset * 60_000)

    @property
    def minutes_to_midnight(self) -> int:
        return 24 * 60 - (self.ms // 60_000 + self.offset) % (24 * 60)
