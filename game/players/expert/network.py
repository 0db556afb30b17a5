"""Runs a small trained network: fully connected, with rectifiers and one output."""

from array import array
from binascii import a2b_base64
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import fsum
from operator import mul
from typing import NamedTuple

WEIGHT_UNIT = 1 / 4096


class Network(NamedTuple):
    sizes: tuple[int, ...]  # of its layers, the inputs first
    weights: str  # 16-bit whole numbers in base 64

    def __call__(self, signals: Sequence[float]) -> float:
        for layer in layers(self):
            inputs = [*signals, 1]
            sums = [fsum(map(mul, unit, inputs)) for unit in layer]  # the same on every Python
            signals = [total if total > 0 else 0 for total in sums]
        return sums[0]


@cache
def layers(network: Network) -> list[list[list[float]]]:
    """Return each layer's units, and each unit's weights, ending with its bias."""
    weights = iter(array("h", a2b_base64(network.weights)))
    return [
        [[next(weights) * WEIGHT_UNIT for _ in range(inputs + 1)] for _ in range(units)]
        for inputs, units in pairwise(network.sizes)
    ]
