"""One try at a New Year visit."""

from dataclasses import dataclass

from game.formats.fields import field, require
from game.match.match import Match
from game.match.mode import Allows, Data, Finish, Mode
from game.results.moment import Moment
from game.results.result import Result
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game
from game.seats import Players
from game.storage import dealing
from game.storage.profile import Profile
from game.visits.tables import PLAIN, VISITS, Objective, Table, count_envelopes, is_open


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
    def next_goal(self) -> Objective:
        """The first goal that is still to be met."""
        goals = self.table.goals
        unmet = (goal for index, goal in enumerate(goals) if not self.held >> index & 1)
        return next(unmet, goals[0])

    @property
    def allows(self) -> Allows:
        return Allows(level_change=False, replay=False, sharing=False, other_lengths=False)

    def index_key(self, game: Game, players: Players) -> str:
        return f"visit:{self.number}"

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        met = self.table.envelopes(finish, self.held)
        return plain._replace(visit=self.number, envelopes=met | PLAIN) if met else plain


def open_visit(profile: Profile, written: str) -> Match:
    """Return the latest try if it is unfinished, and otherwise deal another."""
    number = int(written) if len(written) < 3 and written.isdecimal() else 0
    if not is_open(number, profile.envelopes()):
        raise Malformed("error.visit", number=excerpt(written))
    game, players, _ = VISITS[number - 1].setup
    latest = next(profile.games.find(Visit(number).index_key(game, players)), None)
    return latest if latest and not latest.settled else deal_visit(profile, number)


def deal_visit(profile: Profile, number: int) -> Match:
    return dealing.deal(profile, VISITS[number - 1].setup, as_it_stands(profile, number))


def as_it_stands(profile: Profile, number: int) -> Visit:
    """Return a visit with the envelopes that have been won by now."""
    won = profile.envelopes()
    return Visit(number, held=won.get(number, 0), held_in_all=count_envelopes(won))
