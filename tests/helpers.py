import json
from pathlib import Path

from game.rules import GAMES
from game.rules.cards import DECK
from game.rules.options import Switch

CASES = Path(__file__).parent / "cases"


def rule_choices(kind):
    switches = tuple(option.name for option in kind.options if isinstance(option, Switch))
    return dict.fromkeys([kind.usual().rules, switches[:1], switches])


EVERY_TABLE = [
    kind(seats, rules)
    for kind in GAMES.values()
    for seats in kind.seat_counts
    for rules in rule_choices(kind)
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
