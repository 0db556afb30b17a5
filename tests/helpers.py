import json
from pathlib import Path
from random import Random

from game.formats.links import read_link
from game.match.daily import Moment
from game.rules import GAMES
from game.rules.cards import DECK
from game.storage.profile import Profile
from game.storage.store import Store

CASES = Path(__file__).parent / "cases"
NOON = Moment(1_798_200_000_000, 0)  # 2026-12-25 12:00 UTC

EVERY_TABLE = [
    kind(seats, rules)
    for kind in GAMES.values()
    for seats in kind.seat_counts
    for rules in dict.fromkeys([kind.usual().rules, kind.house_rules[:1], kind.house_rules])
]


WITH_CHOICES = [game for game in EVERY_TABLE if not game.blind]


def table_name(game):
    return "-".join([game.name, str(game.seats), *game.rules])


def cases(name="games"):
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def cards(text):
    return tuple(text.split())


def position(game, hand, table, stock=""):
    """Seat 0 to move, with a card in each other hand so that the game goes on."""
    spare = [card for card in DECK if card not in f"{hand} {table} {stock}"]
    hands = (cards(hand), *((spare[seat],) for seat in range(1, game.seats)))
    return game.deal(DECK).state._replace(hands=hands, table=cards(table), stock=cards(stock))


def deck_with(placed):
    """A deck with these cards at these places, and the rest in order."""
    rest = iter(card for card in DECK if card not in placed.values())
    return tuple(placed.get(place) or next(rest) for place in range(52))


class Memory(dict):
    """Storage for tests. With `full` set, it refuses to write."""

    full = False

    def set(self, key, text):
        if self.full:
            raise OSError("full")
        self[key] = text

    def remove(self, key):
        self.pop(key, None)


class Tab(Profile):
    """A profile with a clock that ticks once a reading, and its warnings kept."""

    def __init__(self, storage=None, seed=0, at=NOON):
        self.storage = Memory() if storage is None else storage
        self.warnings = []
        self.clock = at
        super().__init__(Store(self.storage, self.warnings.append), self.tick, Random(seed))

    def tick(self):
        self.clock = self.clock._replace(ms=self.clock.ms + 1)
        return self.clock

    def visit(self, query):
        return self.open(read_link(query))

    def play(self, match, moves=1000):
        while moves and not match.over:
            match.play(match.view(match.turn).hand[0])
            self.keep(match)
            moves -= 1
        return match
