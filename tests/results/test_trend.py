from random import Random

import pytest

from game.results.result import Result
from game.results.trend import Trend


def games(margins, **marks):
    return [
        Result(n, "", "ten-solo", 1, "alone", 220 + m, "won", par=220, **marks)
        for n, m in enumerate(margins)
    ]


@pytest.mark.parametrize(("slope", "direction"), [(1, "rising"), (0, "steady"), (-1, "falling")])
def test_a_real_change_is_told_and_luck_seldom_is(slope, direction):
    random = Random(0)
    runs = ([round(slope * n + random.gauss(-30, 22)) for n in range(60)] for _ in range(100))
    assert sum(Trend.of(games(run)).direction == direction for run in runs) >= 90


def test_only_unassisted_games_with_a_par_count():
    unknown = [game._replace(par=0) for game in games([5] * 9)]
    trend = Trend.of(games([-4, 0]) + games([50] * 9, assisted=True) + unknown)
    assert (trend.margins, trend.line, trend.direction) == ([-4, 0], [-4, -2], "too_few")
