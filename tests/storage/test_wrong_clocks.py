"""Nothing that is accepted spoils what comes after it."""

import json

import pytest

from game.storage import backup
from tests.storage.samples import exported, finish
from tests.tab import NOON, Tab

YEAR = 365 * 86_400_000


def later(ms):
    return NOON._replace(ms=NOON.ms + ms)


@pytest.mark.parametrize("phones", ["aaa", "aab", "abb"])
@pytest.mark.parametrize("wrong_by", [YEAR, -YEAR, 3_600_000 * 11])
def test_lost_under_a_wrong_clock_then_won_and_won_is_a_streak_of_two(phones, wrong_by):
    tabs = {"a": Tab(), "b": Tab(seed=1)}
    tabs["b"].deals = 500
    games = zip(phones, (wrong_by, 60_000, 120_000), ("lost", "won", "won"), strict=True)
    for phone, ms, ending in games:
        tabs[phone].clock = later(ms)
        finish(tabs[phone], ending)
    for tab in tabs.values():
        tab.clock = later(180_000)
    for tab, other in ("ab", "ba"):
        backup.merge(tabs[tab].profile, exported(tabs[other]))
        total = tabs[tab].profile.total("jiezhugan")
        assert (total.played, total.streak) == (3, 2)


def test_a_game_after_one_under_a_wrong_clock_has_its_true_time():
    tab = Tab(at=later(YEAR))
    first = tab.start("game=ten").flags.result
    tab.clock = NOON
    second = tab.start("game=ten").flags.result
    assert [result.id for result in tab.profile.log.read().results] == [first.id, second.id]
    assert NOON.ms <= second.ended_ms <= tab.clock.ms


def test_an_imported_time_at_the_end_of_time_damages_nothing_and_displaces_nothing():
    other = Tab(seed=1)
    tab = Tab()
    for deal in (1, 2):
        other.start(f"game=ten&deal={deal}")
    own = tab.visit("game=ten&deal=1")
    tab.play(card=-1)
    file = json.loads(exported(other)) | {"games": []}
    file["results"] = [line[:14] + "f" * 11 + line[25:] for line in file["results"]]
    backup.merge(tab.profile, json.dumps(file).encode())
    last = tab.start("game=ten&deal=3")
    results = tab.profile.log.read().results
    assert (len(results), results[-1], tab.warnings) == (3, last.flags.result, [])
    assert own.flags.result in results


def test_the_highest_counts_that_are_accepted_can_be_added_to():
    other = Tab(seed=1)
    tab = Tab()
    id = other.start("game=ten", 2).id
    file = json.loads(exported(other))
    file["games"][0]["revision"] = 10**14 - 1
    backup.merge(tab.profile, json.dumps(file).encode())
    tab.navigation.resume(id)
    tab.play(2)
    tab.start("game=ten&deal=7&players=human,friend&tally=999999,999999&undid=999999,0", 1)
    tab.commands.undo()
    tab.play()
    tab.send()
    tab.commands.new_game()
    assert Tab(seed=2).go(tab.address)
    assert (len(tab.listed()), tab.warnings) == (3, [])


@pytest.mark.parametrize("where", ["here", "on another phone"])
def test_a_dates_deal_played_early_leaves_that_days_daily_to_count(where):
    tab = Tab()
    early = tab if where == "here" else Tab(seed=1)
    early.start("game=ten-solo&deal=20261231")
    tab.clock = later(6 * 86_400_000)
    daily = tab.go("#/daily")
    tab.play(card=-1)
    backup.merge(tab.profile, exported(early))
    scores = tab.profile.daily_scores()
    assert (scores.scores, scores.streak(tab.now())) == ({"2026-12-31": daily.scores[0]}, 1)
    assert [match.flags.practice for match in tab.listed()] == [False, False]
    assert (tab.played(), daily.flags.assisted) == (2, where == "here")
