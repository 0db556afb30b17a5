"""Trains the networks for Chinese Ten at a table, against a mix of players. Needs NumPy.

First one network learns which unseen cards a seat holds. Then, for each seat count, another
starts from the first Expert's weights. Each family's outlook is trained towards the points that it
brings by the seat's next play, plus its value then (Q-learning, family by family). That is far
less noisy than a whole game's result.
"""

import os
import textwrap
from functools import partial
from math import log
from multiprocessing import Pool
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the seat counts train side by side

import numpy as np

from game.cli.opponents import first_expert
from game.players.expert.hidden_cards import chances
from game.players.expert.network import Network
from game.players.expert.ten.families import FAMILIES, by_family
from game.players.expert.ten.outlook import Option, Outlook, outlooks
from game.players.expert.ten.table import mean_style, others
from game.players.levels import easy, hard, medium
from game.rules.cards import shuffled
from game.rules.moves import Move
from game.rules.state import State
from game.rules.ten import Ten
from game.rules.view import View
from tools.learn import FIRST_DEAL, LEARNED
from tools.learn.network import Array, Learner

HOLDING_SIZES = (24, 24, 1)
VALUE_SIZES = (53, 96, 40, 1)
HOLDING_GAMES = 4000
HOLDING_BATCHES = 30_000
SEATS = (2, 3, 4)
ROUNDS = 50
GAMES_A_ROUND = 1000
BATCHES = 1000
BATCH = 1024
EXPLORE = 0.1
MIX = {"hard": 40, "self": 30, "first": 18, "medium": 7, "easy": 5}
LEVELS = {"hard": hard, "medium": medium, "easy": easy}
HOUSE_RULES = (
    ("aces-0", "aces-1", "aces-1", "aces-2", ""),
    ("red-fives-5", "red-fives-10", "red-fives-10", "red-fives-20", ""),
    ("peek", "peek", ""),
)


def table(seats: int, random: Random) -> tuple[Ten, list[str]]:
    """Two games in five have house rules. Mostly the other seats are of one kind."""
    rules = map(random.choice, HOUSE_RULES) if random.random() < 0.4 else ()
    kinds = random.choices([*MIX], [*MIX.values()], k=seats)
    if random.random() < 0.6:
        kinds = kinds[:1] * seats
    return Ten(seats, tuple(filter(None, rules))), kinds


class Appraisal:
    """A turn's outlooks as rows, each a stake and its features: the families, then the options."""

    def __init__(
        self, seats: int, network: Learner, alone: dict[str, Outlook], options: list[Option]
    ) -> None:
        self.options = options
        inputs = network.sizes[0]
        self.rows = np.zeros((len(alone) + len(options), 1 + inputs), np.float32)
        for row, seen in enumerate([*alone.values(), *(option.outlook for option in options)]):
            if seen.stake:
                self.rows[row] = [seen.stake, *seen.features[:inputs]]
        values = expected(seats, network, self.rows)
        self.homes = [FAMILIES.index(option.family) for option in options]
        merits = [option.points for option in options] + values[9:] - values[self.homes]
        self.best = int(merits.argmax())

    def after(self, choice: int, banked: Array) -> tuple[Array, Array]:
        rows = self.rows[:9].copy()
        points = banked.copy()
        rows[self.homes[choice]] = self.rows[9 + choice]
        points[self.homes[choice]] += self.options[choice].points
        return rows, points


def expected(seats: int, network: Learner, rows: Array) -> Array:
    return rows[:, 0] * (np.float32(1 / seats) + network.run(rows[:, 1:]))


FIRST = {seats: Learner(net.sizes, net) for seats, net in first_expert.NETWORKS.items()}


def fixed_move(kind: str, game: Ten, view: View, random: Random) -> Move:
    if kind in LEVELS:
        return LEVELS[kind](game, view, random)
    turn = Appraisal(game.seats, FIRST[game.seats], *first_expert.first_outlooks(game, view))
    return turn.options[turn.best].move


def holding_examples(deal: int) -> Array:
    """A row for some unseen cards: whether it is in the hand, the odds by chance, and its clues."""
    random = Random(deal)
    game, kinds = table(random.choice((2, 2, 3, 4)), random)
    state = game.deal(shuffled(deal)).state
    rows = []
    while (turn := state.turn) is not None:
        view = game.view(state, turn)
        for seat, other in others(game, view).items() if random.random() < 0.5 else ():
            hand = state.hands[seat]
            stock = [c for c in state.stock if c != view.bottom]
            if hand and stock:
                odds = log(len(hand) / len(stock))
                rows += [(card in hand, odds, *other.clues[card]) for card in (*hand, *stock)]
        state = game.play(state, fixed_move(kinds[turn], game, view, random)).state
    return np.array(rows, np.float32).reshape(-1, 2 + HOLDING_SIZES[0])


def train_holding(examples: Array) -> Learner:
    network = Learner(HOLDING_SIZES)
    for step in range(HOLDING_BATCHES):
        batch = examples[network.random.integers(len(examples), size=BATCH)]
        chance = 1 / (1 + np.exp(-batch[:, 1] - network.run(batch[:, 2:])))
        network.learn(chance - batch[:, 0], 1e-2 * (1.01 - step / HOLDING_BATCHES))
    return network


def appraise(game: Ten, view: View, holding: Learner, network: Learner) -> Appraisal:
    seen = others(game, view)
    odds = {}
    for seat, other in seen.items():
        clues = np.array([*other.clues.values()], np.float32).reshape(-1, HOLDING_SIZES[0])
        odds[seat] = dict(zip(other.clues, np.exp(holding.run(clues)).tolist(), strict=True))
    found = outlooks(game, view, chances(view, odds), mean_style(seen))
    return Appraisal(game.seats, network, *found)


def banked(game: Ten, state: State, seat: int) -> Array:
    """A seat's score, by family."""
    points = np.array([*map(game.worth, by_family(state.piles[seat]).values())], np.float32)
    points[FAMILIES.index("5")] += state.paid[seat] if state.paid else 0
    return points


def play(seats: int, holding: Learner, network: Learner, deal: int) -> Array:
    """A row for each family at each turn: its outlook, the points it brought, its next outlook."""
    random = Random(deal)
    game, kinds = table(seats, random)
    kinds[deal % seats] = "self"
    state = game.deal(shuffled(deal)).state
    last: dict[int, tuple[Array, Array]] = {}
    steps = []

    def close_step(seat: int, rows: Array, points: Array) -> None:
        if seat in last:
            steps.append(np.hstack([last[seat][0], (points - last[seat][1])[:, None], rows]))

    while (seat := state.turn) is not None:
        view = game.view(state, seat)
        if kinds[seat] == "self":
            turn = appraise(game, view, holding, network)
            points = banked(game, state, seat)
            close_step(seat, *turn.after(turn.best, points))
            explores = random.random() < EXPLORE and seat == deal % seats
            choice = random.randrange(len(turn.options)) if explores else turn.best
            last[seat] = turn.after(choice, points)
            move = turn.options[choice].move
        else:
            move = fixed_move(kinds[seat], game, view, random)
        state = game.play(state, move).state
    for seat, (rows, _) in last.items():
        close_step(seat, np.zeros_like(rows), banked(game, state, seat))
    found = np.vstack(steps)
    return found[found[:, 0] > 0]


def train_values(holding: Learner, seats: int) -> Network:
    network = Learner(VALUE_SIZES, first_expert.NETWORKS[seats])
    width = VALUE_SIZES[0] + 1
    steps = np.zeros((0, 2 * width + 1), np.float32)
    for number in range(ROUNDS):
        deals = range(number * GAMES_A_ROUND, (number + 1) * GAMES_A_ROUND)
        played = (play(seats, holding, network, FIRST_DEAL + deal) for deal in deals)
        steps = np.vstack([steps, *played])
        rate = 2e-3 * (1.01 - number / ROUNDS) ** 1.5
        for _ in range(BATCHES * (1 + 4 * number // ROUNDS)):
            batch = steps[network.random.integers(len(steps), size=BATCH)]
            targets = batch[:, width] + expected(seats, network, batch[:, width + 1 :])
            errors = expected(seats, network, batch[:, :width]) - targets
            network.learn(errors * batch[:, 0] / (batch[:, 0] + 10), rate)  # big stakes weigh less
        print(f"{seats} seats: round {number + 1} of {ROUNDS}", flush=True)
    return network.packed()


def write(holding: Network, values: dict[int, Network]) -> None:
    def source(network: Network) -> str:
        return f'Network({network.sizes}, """\n{textwrap.fill(network.weights, 100)}\n""")'

    entries = "".join(f"    {seats}: {source(network)},\n" for seats, network in values.items())
    (LEARNED / "ten.py").write_text(
        '"""The networks that tools/learn/ten.py trained. Values are by seats."""\n\n'
        "from game.players.expert.network import Network\n\n"
        f"# fmt: off\nHOLDING = {source(holding)}\nVALUES = {{\n{entries}}}\n"
    )


if __name__ == "__main__":
    with Pool() as pool:
        examples = pool.map(holding_examples, range(FIRST_DEAL - HOLDING_GAMES, FIRST_DEAL))
        holding = train_holding(np.vstack(examples))
        trained = pool.map(partial(train_values, holding), SEATS, 1)
    write(holding.packed(), dict(zip(SEATS, trained, strict=True)))
