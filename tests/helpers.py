import json
from itertools import product
from pathlib import Path

from game.rules import GAMES
from game.rules.cards import DECK
from game.rules.options import Switch
from game.rules.ten import Ten

CASES = Path(__file__).parent / "cases"


def values(option):
    """Each way that the setup offers to set a rule, the usual one first."""
    if isinstance(option, Switch):
        return [(), (option.name,)]
    return [option.rules_for(value) for value in option.offered]


def rule_choices(kind):
    """The usual game, then with one rule changed, two, and so on."""
    ways = [values(option) for option in kind.options]
    return [
        sum((way[place < changed] for place, way in enumerate(ways)), ())
        for changed in range(len(ways) + 1)
    ]


EVERY_TABLE = [
    kind(seats, rules)
    for kind in GAMES.values()
    for seats in kind.seat_counts
    for rules in rule_choices(kind)
]
EVERY_TEN = [
    Ten(seats, sum(rules, ()))
    for seats in Ten.seat_counts
    for rules in product(*map(values, Ten.options))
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
