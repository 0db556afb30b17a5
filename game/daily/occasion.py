"""The daily deal: one solo game for each date, the same for everyone."""

from dataclasses import dataclass

from game.match.finish import Finish
from game.match.occasion import Defaults
from game.results.daily_scores import DAY
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game


@dataclass(frozen=True)
class Daily(Defaults):
    day: str
    late: bool = False  # The day had passed when it was opened.

    def index_key(self, game: Game) -> str:
        return self.day

    def counted(self, result: Result, now: Moment, finish: Finish) -> Result:
        """A deal that was begun on its day may be finished on the next."""
        late = self.late or self.day < (now.date - DAY).isoformat()
        return result._replace(day=self.day, late=late, offset=now.offset)
