from collections import Counter

import pytest

from game.players.levels import suggest
from game.rules.jiezhugan import Jiezhugan
from game.rules.ten import Ten
from tests.helpers import position


def shares(level, game, hand, table, tries=2000):
    view = game.view(position(game, hand, table), 0)
    moves = Counter(suggest(level, game, view, seed).card for seed in range(tries))
    return {move: count / tries for move, count in moves.items()}


def about(expected):
    return pytest.approx(expected, abs=0.04)


def test_easy_is_uniform():
    assert shares("easy", Ten(2), "3H 4S KS QD", "7D") == about(
        dict.fromkeys(["3H", "4S", "KS", "QD"], 0.25)
    )


def test_medium_captures_six_times_in_ten():
    assert shares("medium", Jiezhugan(2), "3H 4S KS", "3D") == about(
        {"3H": 0.6, "4S": 0.2, "KS": 0.2}
    )
    assert shares("medium", Jiezhugan(2), "3H", "3D") == {"3H": 1}


@pytest.mark.parametrize(
    ("game", "hand", "table", "expected"),
    [
        (Ten(2), "3S KH 2H", "7D KD", {"KH": 1}),
        (Ten(2), "3S KC", "7C", {"3S": 1}),
        (Ten(4), "AS 2H 4C 6C", "KD", {"4C": 0.5, "6C": 0.5}),
        (Jiezhugan(2), "4H 2S", "7S 2H 7D 4C", {"4H": 0.5, "2S": 0.5}),
        (Jiezhugan(2, ("no-chain",)), "4H 2S", "7S 2H 7D 4C", {"2S": 1}),
    ],
)
def test_hard_is_greedy(game, hand, table, expected):
    assert shares("hard", game, hand, table) == about(expected)
