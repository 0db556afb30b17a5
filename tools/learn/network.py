"""A network that can be trained, in NumPy. `packed` gives the form that the game runs."""

import base64
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from game.players.expert.network import WEIGHT_UNIT, Network, layers

Array = NDArray[np.float32]


class Learner:
    def __init__(self, sizes: tuple[int, ...], start: Network | None = None) -> None:
        """From a smaller network, it gives the same answers until it has learned."""
        self.sizes = sizes
        self.random = np.random.default_rng(sizes)
        self.layers = [
            self.random.normal(0, inputs**-0.5, (inputs + 1, units)).astype(np.float32)
            for inputs, units in pairwise(sizes)
        ]
        for layer, known in zip(self.layers, layers(start) if start else (), strict=False):
            weights = np.array(known, np.float32).T
            inputs = len(weights) - 1
            units = len(known)
            layer[:, :units] = 0
            layer[:inputs, :units] = weights[:-1]
            layer[-1, :units] = weights[-1]
        self._speed = [np.zeros_like(layer) for layer in self.layers]
        self._spread = [np.ones_like(layer) for layer in self.layers]
        self._inputs: list[Array] = []

    def run(self, signals: Array) -> Array:
        self._inputs = []
        for layer in self.layers:
            self._inputs.append(signals)
            sums: Array = signals @ layer[:-1] + layer[-1]
            signals = np.maximum(sums, 0)
        return sums[:, 0]

    def learn(self, errors: Array, rate: float) -> None:
        """One step of Adam, given the slope of the loss at each output of the last run."""
        slope = errors[:, None] / np.float32(len(errors))
        for index in reversed(range(len(self.layers))):
            layer = self.layers[index]
            signals = self._inputs[index]
            gradient = np.vstack([signals.T @ slope, slope.sum(0)])
            slope = (slope @ layer[:-1].T) * (signals > 0)
            self._speed[index] += 0.1 * (gradient - self._speed[index])
            self._spread[index] += 0.01 * (gradient**2 - self._spread[index])
            layer -= rate * self._speed[index] / (np.sqrt(self._spread[index]) + 1e-6)

    def packed(self) -> Network:
        weights = np.concatenate([layer.T.ravel() for layer in self.layers]) / WEIGHT_UNIT
        assert abs(weights).max() < 2**15
        text = base64.b64encode(weights.round().astype("<i2").tobytes()).decode()
        return Network(self.sizes, text)
