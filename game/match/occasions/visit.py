"""One try at a New Year visit."""

from dataclasses import dataclass

from game.match.calendar import Moment
from game.match.finish import Finish
from game.match.occasions.defaults import Allows, Defaults
from game.match.result import Result
from game.match.visits import VISITS, Table
from game.rules.game import Game


@dataclass(frozen=True)
class Visit(Defaults):
    number: int

    allows = Allows(level_change=False, replays=False, other_lengths=False)

    @property
    def table(self) -> Table:
        return VISITS[self.number - 1]

    def index_key(self, game: Game) -> str:
        return f"visit:{self.number}"

    def counted(self, result: Result, now: Moment, finish: Finish) -> Result:
        won = self.table.envelopes(finish)
        return result._replace(visit=self.number, envelopes=won) if won else result
