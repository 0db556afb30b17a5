"""One date's deal."""

from dataclasses import dataclass

from game.formats.fields import field, read_day
from game.formats.link_fields import Fields, write_address
from game.formats.record import Record
from game.match.mode import Data, Finish, Mode
from game.results.daily_scores import DAY
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game
from game.seats import Players


@dataclass(frozen=True)
class Daily(Mode):
    day: str
    late: bool = False  # The day had passed when it was opened.

    @classmethod
    def from_data(cls, data: Data) -> "Daily":
        return cls(read_day(field(data, "day", str)), late=field(data, "late", bool, False))

    def to_data(self) -> Data:
        return {"origin": "daily", "day": self.day, "late": self.late}

    def index_key(self, game: Game, players: Players) -> str:
        return self.day

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        """Return the result with its date.

        A deal that was begun on its day may be finished on the next.
        """
        late = self.late or self.day < (now.date - DAY).isoformat()
        return plain._replace(day=self.day, late=late, offset=now.offset)

    def invitation(self, record: Record, players: Players, extra: Fields) -> str:
        return write_address(f"daily/{self.day}", extra, checked=True)
