"""One try at a New Year visit."""

from dataclasses import dataclass

from game.match.finish import Finish
from game.match.occasion import Allows, Defaults
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game
from game.visits.tables import PLAIN, VISITS, Goal, Table


@dataclass(frozen=True)
class Visit(Defaults):
    number: int
    held: int = 0  # a bit for each of its envelopes that was won before this try ended

    allows = Allows(level_change=False, replays=False, other_lengths=False)

    @property
    def table(self) -> Table:
        return VISITS[self.number - 1]

    @property
    def aim(self) -> Goal:
        """The first goal that is still to be met."""
        goals = self.table.goals
        return next(
            (one for place, one in enumerate(goals) if not self.held >> place & 1), goals[0]
        )

    def index_key(self, game: Game) -> str:
        return f"visit:{self.number}"

    def counted(self, result: Result, now: Moment, finish: Finish) -> Result:
        met = self.table.envelopes(finish, self.held)
        return result._replace(visit=self.number, envelopes=met | PLAIN) if met else result
