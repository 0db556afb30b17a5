"""The log is a set, and its figures don't depend on how it was put together."""

from functools import reduce
from itertools import groupby
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.results.daily_scores import DailyScores
from game.results.log import Log
from game.results.older_totals import OlderTotals, Row
from game.results.result import Result
from game.results.result_line import read_result, write_result
from game.results.total import Total
from game.rules import GAMES
from tests.helpers import made_up_results

SEEDS = st.integers(0, 10**6)


def some_log(seed):
    """Logs from different seeds overlap, disagree about deals, and share older devices."""
    random = Random(seed)
    pool = made_up_results(24, seed=0)
    results = [
        result._replace(ended_ms=random.randrange(9), par=random.choice((0, 200)))
        for result in pool
    ]
    played = [result for result in pool if result.game == "ten"][: random.randrange(4)]
    row = Row(random.choice("ab"), "ten", 2, "hard")
    days = {f"2026-01-0{n}": random.randrange(3) for n in range(1, 4) if random.random() < 0.6}
    daily = DailyScores(days, random.randrange(2), tuple(days)[: random.randrange(2)])
    older_totals = OlderTotals(
        {row: Total().after(played)}, frozenset([random.choice(pool).id[:8]]), {}, daily
    )
    return Log.of(random.sample(results, 10), older_totals)


@given(SEEDS, SEEDS, SEEDS)
def test_merging_is_commutative_associative_and_idempotent(a, b, c):
    a, b, c = map(some_log, (a, b, c))
    assert a.merged(b) == b.merged(a)
    assert a.merged(b).merged(c) == a.merged(b.merged(c))
    assert a.merged(a) == a
    assert a.merged(b).merged(b) == a.merged(b)


@given(SEEDS)
def test_any_split_of_a_history_gives_the_figures_of_the_whole(seed):
    random = Random(seed)
    history = made_up_results(60, seed)
    devices = [[], [], []]
    for result in history:
        for device in random.sample(devices, random.randint(1, 2)):
            device.append(result)
    figures = reduce(Log.merged, (Log.of(device, OlderTotals()) for device in devices)).figures()
    assert figures == reduce(type(figures).after, history, Log().figures())
    for game, total in figures.totals.items():
        own = [result for result in history if result.game == game]
        endings = [result.ending for result in own]
        runs = [len([*run]) * (ending == "won") for ending, run in groupby(["lost", *endings])]
        assert total[:3] == tuple(map(endings.count, ("won", "drawn", "lost")))
        assert (total.streak, total.longest) == (runs[-1], max(runs))
        assert total.best == max([0, *(result.score for result in own if result.may_be_best)])
        assert (total.points, sum(total.bars)) == (sum(card.score for card in own), len(own))


def test_where_two_results_claim_one_deal_the_earlier_stands():
    (first,) = made_up_results(1, seed=0)
    later = first._replace(ended_ms=first.ended_ms + 1, score=first.score + 1)
    assert Log((later,)).merged(Log((first,))).results == (first,)


@pytest.mark.parametrize(
    ("blocks", "streak"),
    [(["ww"], 3), (["wlw"], 2), (["wwl"], 1), (["lww", "w"], 4), (["ww", "lw"], 2)],
)
def test_a_streak_carries_on_from_older_totals(blocks, streak):
    def result(at, letter):
        return Result(at, f"{at:014x}", "ten", 2, "hard", 100, "won" if letter == "w" else "lost")

    older = {
        Row(str(n), "ten", 2, "hard"): Total().after([result(n + 1, letter) for letter in letters])
        for n, letters in enumerate(blocks)
    }
    assert Log((result(9, "w"),), OlderTotals(older)).total("ten").streak == streak


def test_a_line_holds_the_whole_result():
    results = made_up_results(300, seed=1)
    assert [read_result(write_result(result)) for result in results] == results


def test_each_game_has_a_letter_of_its_own_and_the_released_ones_keep_theirs():
    games = {game.letter: name for name, game in GAMES.items()}
    assert len(games) == len(GAMES)
    assert [games[letter] for letter in "stjk"] == ["ten-solo", "ten", "jiezhugan", "train"]
