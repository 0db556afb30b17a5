"""The New Year visits: who is at each table, what is new there, and its three goals."""

from collections.abc import Mapping
from typing import NamedTuple

from game.formats.seating import HUMAN
from game.match.finish import Finish
from game.match.seats import seated
from game.match.series import Series
from game.match.table_setup import Setup
from game.rules import GAMES


class Goal(NamedTuple):
    kind: str  # This is `score`, `lead`, `place` or `catch`.
    amount: int

    def met(self, finish: Finish) -> bool:
        """In a series, a score and a lead are of all its games together."""
        progress, series, seat = finish
        game = progress.record.game
        totals = [sum(scores) for scores in zip(*series.scores, strict=True)]
        if self.kind == "score":
            return totals[seat] >= self.amount
        if self.kind == "lead":
            return totals[seat] - max(totals[:seat] + totals[seat + 1 :]) >= self.amount
        if self.kind == "place":
            return series.places(game)[seat] <= self.amount
        turns = (step.events for step in progress.steps)
        taken = ([e for e in events if e.seat == seat and e.cards] for events in turns)
        return any(sum(event.worth for event in events) >= self.amount for events in taken)


class Table(NamedTuple):
    name: str  # Its place and its new thing are under this name in the messages.
    host: str
    game: str
    seats: str  # Each is `you`, or a character with its level.
    goals: str  # The plain one comes first.
    rules: tuple[str, ...] = ()
    games: int = 1

    @property
    def setup(self) -> Setup:
        seats = [seat.partition(":") for seat in self.seats.split()]
        kinds = [level or HUMAN for _, _, level in seats]
        players = seated(kinds, (name * bool(level) for name, _, level in seats))
        series = Series(self.games, by_ledger=self.games > 1)
        return Setup(GAMES[self.game](len(players), self.rules), players, series)

    @property
    def aims(self) -> list[Goal]:
        return [Goal(kind, int(n)) for kind, n in (one.split(":") for one in self.goals.split())]

    def envelopes(self, finish: Finish) -> int:
        """Return a bit for each goal met. The harder ones count only with the plain one."""
        met = [finish.series.decided and goal.met(finish) for goal in self.aims]
        return met[0] * sum(bit << place for place, bit in enumerate(met))


# Results hold a visit's number, so a new one goes after the last. docs/visits.md has the odds.
VISITS = (
    Table("ten", "bao", "ten", "you bao:easy", "score:100 lead:40 lead:80"),
    Table("row", "bao", "jiezhugan", "bao:easy you", "lead:12 lead:24 lead:32"),
    Table(
        "pond", "bao", "train", "you bao:easy", "score:18 lead:1 catch:7", ("turns-40", "jack-hook")
    ),
    Table("thief", "mei", "ten-solo", "you", "score:180 score:210 score:240"),
    Table("three", "mei", "ten", "you mei:medium bao:easy", "place:2 lead:1 score:130"),
    Table("aces", "fu", "ten", "you fu:hard", "score:115 lead:1 catch:50", ("aces-2",)),
    Table("four", "fu", "ten", "you bao:easy mei:medium fu:hard", "score:50 lead:1 score:110"),
    Table(
        "fives",
        "fu",
        "ten",
        "you mei:medium fu:hard",
        "score:70 lead:1 score:115",
        ("red-fives-10",),
    ),
    Table("peek", "lin", "ten", "lin:hard mei:medium you", "score:85 lead:1 lead:40", ("peek",)),
    Table(
        "starter",
        "lin",
        "jiezhugan",
        "you lin:hard mei:medium",
        "lead:12 lead:20 catch:13",
        ("starter", "no-chain"),
    ),
    Table("chains", "lin", "jiezhugan", "lin:medium you", "lead:5 lead:15 lead:25", ("starter",)),
    Table("ledger", "lan", "ten", "you fu:hard lan:expert", "score:240 place:1 lead:50", games=3),
    Table("duel", "lan", "ten", "you lan:expert", "lead:1 lead:30 lead:60", games=2),
)

# Each look is opened by this many envelopes.
LOOKS = {
    "back": {"red": 0, "porcelain": 3, "gold": 18},
    "cloth": {"jade": 0, "plum": 9, "ink": 28},
}


def count_envelopes(won: Mapping[int, int]) -> int:
    return sum(bits.bit_count() for bits in won.values())


def is_open(number: int, won: Mapping[int, int]) -> bool:
    """A visit opens when the one before it has been passed."""
    return 1 <= number <= min(max(won, default=0) + 1, len(VISITS))
