import json
import re
from datetime import date, timedelta
from functools import cache
from itertools import product
from pathlib import Path
from random import Random

from game.formats.record import numbered
from game.results.result import Result
from game.rules import GAMES
from game.rules.cards import DECK, without
from game.rules.moves import Move
from game.rules.options import Switch
from game.rules.state import State
from game.rules.ten import Ten

CASES = Path(__file__).parent / "cases"


def values(option):
    """Each way that the setup offers to set a rule, the usual one first."""
    if isinstance(option, Switch):
        return [(), (option.name,)]
    return [option.rules_for(value) for value in option.offered]


def rule_choices(kind):
    """The usual game, then with one rule changed, two, and so on. One that replaces goes alone."""
    alone = [option for option in kind.options if getattr(option, "replaces", None)]
    ways = [values(option) for option in kind.options if option not in alone]
    return [(option.name,) for option in alone] + [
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


def plain_results(game, state):
    """Each move's final score in solo, or lead for two, by trying everything."""

    def after(hands, table, stock, move):
        taken = game.takes(table, *move)
        gain = game.worth((move.card, *taken)) if taken else 0
        table = without(table, taken) if taken else (*table, move.card)
        if stock:
            stolen = game.takes(table, stock[0])
            table = without(table, stolen) if stolen else (*table, stock[0])
        later = best((*hands[1:], without(hands[0], (move.card,))), table, stock[1:])
        return gain + later if game.seats == 1 else gain - later

    @cache
    def best(hands, table, stock):
        moves = [Move(card) for card in {c if stock else c[0]: c for c in hands[0]}.values()]
        if stock:
            moves += [Move(card, to) for card in hands[0] for to in game.partners(table, card)]
        return max((after(hands, table, stock, move) for move in moves), default=0)

    view = game.view(state, state.turn)
    seat = state.turn
    so_far = view.scores[seat] - (view.scores[1 - seat] if game.seats == 2 else 0)
    hands = state.hands[seat:] + state.hands[:seat]
    return {move: so_far + after(hands, state.table, state.stock, move) for move in view.moves}


def made_up_results(count, seed):
    """Results a minute apart, of every game, with a modeal daily deal."""
    random = Random(seed)
    results = []
    for place in range(count):
        game = random.choice(EVERY_TABLE)
        ending = random.choice(["won", "won", "drawn", "lost"])
        at = 1_700_000_000_000 + 60_000 * place
        id = f"{random.getrandbits(56):014x}"
        level = random.choice(["easy", "expert", "friends"]) if game.seats > 1 else "alone"
        score = random.randint(-9, game.worth(DECK))
        marks = random.randrange(32), random.random() < 0.2, random.random() < 0.7
        result = Result(at, id, game.name, game.seats, level, score, ending, *marks)
        if game.seats == 1:
            day = str(date(1980, 1, 1) + timedelta(place))
            result = result._replace(
                score=abs(score), par=230, day=day, late=place % 5 == 0, offset=-300
            )
        results.append(result._replace(device=random.choice(["00a1", "ffff"])))
    return results


def legal(game, state):
    if game.blind:
        return [Move(state.hands[state.turn][0])]
    moves = game.view(state, state.turn).moves
    return [move for card in state.hands[state.turn] for move in moves if move.card == card]


def random_game(game, deal):
    record = numbered(game, deal)
    random = Random(deal)
    state = game.deal(record.deck).state
    while state.turn is not None:
        move = random.choice(legal(game, state))
        state = game.play(state, move).state
        record = record._replace(moves=(*record.moves, move))
    return record


def redealt(game, state, seat, random):
    """The same position for this seat, with every card that it can't see shuffled."""
    view = game.view(state, seat)
    unseen = view.unseen()
    hidden = list(unseen)
    random.shuffle(hidden)
    hands = tuple(
        tuple(hidden.pop() if card in unseen else card for card in hand) for hand in state.hands
    )
    return state._replace(hands=hands, stock=(*hidden, *filter(None, [view.bottom])))


def opening(table):
    return deck_with(dict(enumerate(cards(table), 24)))


def ending(game, hands, table, stock=""):
    """A position in which every other card has been taken already."""
    hands = tuple(map(cards, hands))
    table = cards(table)
    stock = cards(stock)
    gone = tuple(card for card in DECK if card not in sum(hands, table + stock))
    piles = (*[()] * (max(game.seats, 2) - 1), gone)
    return game.view(State(hands, table, stock, piles, 0), 0)


def without_rules(line):
    """Formats 3 and 4 wrote a result's house rules after its score, and nothing read them."""
    return line[:35] + re.sub(r"[afpsntj]\d*", "", line[35:])
