"""One date's deal."""

from dataclasses import dataclass

from game.formats.fields import field, read_day
from game.match.finish import Finish
from game.match.mode import Data, Mode
from game.results.daily_scores import DAY
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game


@dataclass(frozen=True)
class Daily(Mode):
    day: str
    late: bool = False  # The day had passed when it was opened.

    @classmethod
    def from_data(cls, data: Data) -> "Daily":
        return cls(read_day(field(data, "day", str)), late=field(data, "late", bool, False))

    def to_data(self) -> Data:
        return {"origin": "daily", "day": self.day, "late": self.late}

    def index_key(self, game: Game) -> str:
        return self.day

    @property
    def counts_for_day(self) -> str:
        return self.day

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        """A deal that was begun on its day may be finished on the next."""
        late = self.late or self.day < (now.date - DAY).isoformat()
        return plain._replace(day=self.day, late=late, offset=now.offset)
