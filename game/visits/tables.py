"""The New Year visits: who is at each table, what is new there, and its three goals."""

from collections.abc import Mapping
from enum import StrEnum
from typing import NamedTuple

from game.formats.seating import HUMAN
from game.match.mode import Finish
from game.match.series import Series
from game.match.table_setup import Setup
from game.people import Person
from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.ten import Ten, TenSolo
from game.rules.train import Train
from game.seats import Player, kinds_of, seated

PLAIN = 1  # the first goal's bit


class Measure(StrEnum):
    """What a goal measures. In a series, a score and a lead are of all its games together."""

    SCORE = "score"
    LEAD = "lead"  # over the best of the others
    PLACE = "place"
    CATCH = "catch"  # the most that one turn takes


class Objective(NamedTuple):
    measure: Measure
    amount: int

    def figure(self, finish: Finish) -> int:
        """Return how the seat stands by this measure."""
        progress, series, seat = finish
        totals = [sum(scores) for scores in zip(*series.scores, strict=True)]
        match self.measure:
            case Measure.SCORE:
                return totals[seat]
            case Measure.LEAD:
                return totals[seat] - max(totals[:seat] + totals[seat + 1 :])
            case Measure.PLACE:
                return series.places(progress.record.game)[seat]
            case Measure.CATCH:
                turns = (step.events for step in progress.steps)
                return max(
                    sum(event.worth for event in turn if event.seat == seat) for turn in turns
                )

    def met(self, finish: Finish) -> bool:
        figure = self.figure(finish)
        return figure <= self.amount if self.measure == Measure.PLACE else figure >= self.amount


def score(amount: int) -> Objective:
    return Objective(Measure.SCORE, amount)


def lead(amount: int) -> Objective:
    return Objective(Measure.LEAD, amount)


def place(amount: int) -> Objective:
    return Objective(Measure.PLACE, amount)


def catch(amount: int) -> Objective:
    return Objective(Measure.CATCH, amount)


WIN = lead(1)
YOU = Player(HUMAN)
BAO = Player("easy", Person("bao"))
MEI = Player("medium", Person("mei"))
FU = Player("hard", Person("fu"))
LIN = Player("hard", Person("lin"))
LAN = Player("expert", Person("lan"))


class Table(NamedTuple):
    name: str  # of its place and its new thing, in the messages
    host: Player
    game: Game
    seats: tuple[Player, ...]
    goals: tuple[Objective, Objective, Objective]  # the plain one first
    games: int = 1

    @property
    def setup(self) -> Setup:
        players = seated(kinds_of(self.seats), (player.person for player in self.seats))
        return Setup(self.game, players, Series(self.games, by_ledger=self.games > 1))

    def envelopes(self, finish: Finish, held: int = 0) -> int:
        """Return a bit for each goal met. The harder ones count only once the plain one has."""
        if not finish.series.decided:
            return 0
        met = sum(1 << place for place, goal in enumerate(self.goals) if goal.met(finish))
        return met if (met | held) & PLAIN else 0


# Results hold a visit's number, so a new one goes after the last. tools/visits.py gives the odds.
VISITS = (
    Table("ten", BAO, Ten(2), (YOU, BAO), (score(100), lead(40), lead(80))),
    Table("row", BAO, Jiezhugan(2), (BAO, YOU), (lead(12), lead(24), lead(32))),
    Table("pond", BAO, Train(2, ("turns-40", "jack-hook")), (YOU, BAO), (score(18), WIN, catch(7))),
    Table("thief", MEI, TenSolo(1), (YOU,), (score(180), score(210), score(240))),
    Table("three", MEI, Ten(3), (YOU, MEI, BAO), (place(2), WIN, score(130))),
    Table("aces", FU, Ten(2, ("aces-2",)), (YOU, FU), (score(115), WIN, catch(50))),
    Table("four", FU, Ten(4), (YOU, BAO, MEI, FU), (score(50), WIN, score(110))),
    Table("fives", FU, Ten(3, ("red-fives-10",)), (YOU, MEI, FU), (score(70), WIN, score(115))),
    Table("peek", LIN, Ten(3, ("peek",)), (LIN, MEI, YOU), (score(85), WIN, lead(40))),
    Table(
        "starter",
        LIN,
        Jiezhugan(3, ("starter", "no-chain")),
        (YOU, LIN, MEI),
        (lead(12), lead(20), catch(13)),
    ),
    Table(
        "chains",
        LIN,
        Jiezhugan(2, ("starter",)),
        (LIN._replace(kind="medium"), YOU),
        (lead(5), lead(15), lead(25)),
    ),
    Table("ledger", LAN, Ten(3), (YOU, FU, LAN), (score(240), place(1), lead(50)), games=3),
    Table("duel", LAN, Ten(2), (YOU, LAN), (WIN, lead(30), lead(60)), games=2),
)


def count_envelopes(won: Mapping[int, int]) -> int:
    return sum(bits.bit_count() for bits in won.values())


def is_open(number: int, won: Mapping[int, int]) -> bool:
    """Whether a visit is open. A visit opens when the one before it has been passed."""
    return 1 <= number <= min(max(won, default=0) + 1, len(VISITS))
