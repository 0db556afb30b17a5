"""Trains the network for Chinese Ten at a table, by playing against Hard. Needs NumPy.

Each family's outlook is trained towards the points that it brings by the seat's next play, plus
its value then (Q-learning, family by family). That is far less noisy than a whole game's result.
"""

import base64
import os
import textwrap
from itertools import pairwise
from multiprocessing import Pool
from random import Random

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # the seat counts train side by side

import numpy as np
from numpy.typing import NDArray

from game.players.expert.ten.families import FAMILIES, by_family
from game.players.expert.ten.network import LAYERS, WEIGHT_UNIT, Outlook, outlooks
from game.players.levels import hard
from game.rules.cards import shuffled
from game.rules.ten import Ten
from tools.learn import FIRST_DEAL, LEARNED

Array = NDArray[np.float32]

ROUNDS = {2: 30, 3: 22, 4: 22}
GAMES_A_ROUND = 600
BATCHES, BATCH = 700, 512
EXPLORE = 0.2


def rows(seen: list[Outlook]) -> Array:
    return np.array([[outlook.stake, *outlook.features] for outlook in seen], np.float32)


class Network:
    def __init__(self, seats: int) -> None:
        self.seats = seats
        self.random = np.random.default_rng(seats)
        self.layers = [
            self.random.normal(0, inputs**-0.5, (inputs + 1, units)).astype(np.float32)
            for inputs, units in pairwise(LAYERS)
        ]
        self.layers[-1] *= 0.1
        self._speed = [np.zeros_like(layer) for layer in self.layers]
        self._spread = [np.ones_like(layer) for layer in self.layers]

    def run(self, seen: Array) -> tuple[Array, list[Array]]:
        signals, inputs = seen[:, 1:], []
        for layer in self.layers:
            inputs.append(signals)
            sums = signals @ layer[:-1] + layer[-1]
            signals = np.maximum(sums, 0)
        return seen[:, 0] * (1 / self.seats + sums[:, 0]), inputs

    def learn(self, seen: Array, targets: Array, rate: float) -> None:
        """One step of Adam on the squared error, with big stakes weighted down a little."""
        values, inputs = self.run(seen)
        slope = ((values - targets) * seen[:, 0] / (seen[:, 0] + 10) / len(seen))[:, None]
        for place in reversed(range(len(self.layers))):
            layer, signals = self.layers[place], inputs[place]
            gradient = np.vstack([signals.T @ slope, slope.sum(0)])
            slope = (slope @ layer[:-1].T) * (signals > 0)
            self._speed[place] += 0.1 * (gradient - self._speed[place])
            self._spread[place] += 0.01 * (gradient**2 - self._spread[place])
            layer -= rate * self._speed[place] / (np.sqrt(self._spread[place]) + 1e-6)

    def packed(self) -> str:
        weights = np.concatenate([layer.T.ravel() for layer in self.layers]) / WEIGHT_UNIT
        assert abs(weights).max() < 2**15
        return base64.b64encode(weights.round().astype("<i2").tobytes()).decode()


def play(game: Ten, network: Network, deal: int) -> Array:
    """A row for each family at each turn: its outlook, the points it brought, its next outlook."""
    random, seat = Random(deal), deal % game.seats
    state = game.deal(shuffled(deal)).state
    before: list[tuple[Array, Array]] = []
    after: list[tuple[Array, Array]] = []
    gains = []

    def banked() -> Array:
        return np.array([*map(game.worth, by_family(state.piles[seat]).values())], np.float32)

    while (turn := state.turn) is not None:
        view = game.view(state, turn)
        if turn != seat:
            move = hard(game, view, random)
        else:
            alone, options = outlooks(game, view)
            seen = rows([*alone.values(), *(option.outlook for option in options)])
            values = network.run(seen)[0]
            homes = [FAMILIES.index(option.family) for option in options]
            merits = [option.points for option in options] + values[9:] - values[homes]
            best = int(merits.argmax())
            chosen = random.randrange(len(options)) if random.random() < EXPLORE else best
            for pick, kept in ((best, after), (chosen, before)):
                outlook, points = seen[:9].copy(), banked()
                outlook[homes[pick]] = seen[9 + pick]
                points[homes[pick]] += options[pick].points
                kept.append((outlook, points))
            move = options[chosen].move
        state = game.play(state, move).state
    after.append((np.zeros_like(before[0][0]), banked()))
    for (outlook, had), (following, has) in zip(before, after[1:], strict=True):
        gains.append(np.hstack([outlook, (has - had)[:, None], following]))
    steps = np.vstack(gains)
    return steps[steps[:, 0] > 0]


def train(seats: int) -> str:
    rounds = ROUNDS[seats]
    game, network, width = Ten(seats), Network(seats), LAYERS[0] + 1
    memory = []
    for number in range(rounds):
        first = FIRST_DEAL + number * GAMES_A_ROUND
        memory.append(np.vstack([play(game, network, first + n) for n in range(GAMES_A_ROUND)]))
        steps = np.vstack(memory)
        rate = 3e-3 * (1.01 - number / rounds) ** 1.5
        for _ in range(BATCHES * (1 + 3 * number // rounds)):
            batch = steps[network.random.integers(len(steps), size=BATCH)]
            targets = batch[:, width] + network.run(batch[:, width + 1 :])[0]
            network.learn(batch[:, :width], targets, rate)
        print(f"{seats} seats: round {number + 1} of {rounds}", flush=True)
    return network.packed()


def write(trained: dict[int, str]) -> None:
    entries = "".join(
        f'    {seats}: """\n{textwrap.fill(text, 100)}\n""",\n' for seats, text in trained.items()
    )
    (LEARNED / "ten.py").write_text(
        f'"""By seats: 16-bit weights in base 64, from tools/learn/ten.py."""\n\n'
        f"WEIGHTS = {{\n{entries}}}\n"
    )


if __name__ == "__main__":
    with Pool() as pool:
        write(dict(zip(ROUNDS, pool.map(train, ROUNDS, 1), strict=True)))
