"""One try at a New Year visit."""

from dataclasses import dataclass, replace

from game.formats.fields import field, require
from game.match.finish import Finish
from game.match.match import Match
from game.match.mode import Allows, Data, Mode
from game.results.moment import Moment
from game.results.result import Result
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game
from game.storage import dealing
from game.storage.profile import Profile
from game.visits.tables import PLAIN, VISITS, Table, Task, count_envelopes, is_open


@dataclass(frozen=True)
class Visit(Mode):
    number: int
    held: int = 0  # a bit for each of its envelopes that was won before this try ended
    held_in_all: int = 0  # how many there were then, from every visit

    @classmethod
    def from_data(cls, data: Data, game: Game) -> "Visit":
        require(data, "visit", 1 <= field(data, "visit", int) <= len(VISITS))
        visit = cls(
            data["visit"],
            held=field(data, "held", int, 0) & 0b111,
            held_in_all=field(data, "held_in_all", int, 3 * len(VISITS)),
        )
        own = visit.table.game
        require(data, "visit", (own.name, own.seats) == (game.name, game.seats))
        return visit

    def to_data(self) -> Data:
        return {
            "origin": "visit",
            "visit": self.number,
            "held": self.held,
            "held_in_all": self.held_in_all,
        }

    @property
    def table(self) -> Table:
        return VISITS[self.number - 1]

    @property
    def next_goal(self) -> Task:
        """The first goal that is still to be met."""
        goals = self.table.goals
        unmet = (goal for place, goal in enumerate(goals) if not self.held >> place & 1)
        return next(unmet, goals[0])

    def allows(self, match: Match) -> Allows:
        return Allows(level_change=False, replay=False, sharing=False, other_lengths=False)

    def index_key(self, game: Game) -> str:
        return f"visit:{self.number}"

    def next_match(self, match: Match, profile: Profile) -> Match:
        return dealing.deal(profile, self.table.setup, self)

    def before_saving(self, match: Match, profile: Profile) -> None:
        if not match.credit.counted:
            won = profile.envelopes()
            match.mode = replace(
                self, held=won.get(self.number, 0), held_in_all=count_envelopes(won)
            )

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        met = self.table.envelopes(finish, self.held)
        return plain._replace(visit=self.number, envelopes=met | PLAIN) if met else plain


def open_visit(profile: Profile, written: str) -> Match:
    """Return the latest try if it is unfinished, and otherwise deal another."""
    number = int(written) if len(written) < 3 and written.isdecimal() else 0
    if not is_open(number, profile.envelopes()):
        raise Malformed("error.visit", number=excerpt(written))
    visit = Visit(number)
    latest = next(profile.games.find(visit.index_key(visit.table.game)), None)
    if latest and not latest.settled:
        return latest
    return dealing.deal(profile, visit.table.setup, visit)
