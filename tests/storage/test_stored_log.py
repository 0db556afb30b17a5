"""Results through real play, on several devices and with storage failing."""

import json
from contextlib import suppress

import pytest

from game.results.log import Log
from game.storage import backup
from game.storage.store import PREFIX
from tests.helpers import made_up_results
from tests.storage.samples import Closed, Refusing, exported, failing_from, finish
from tests.tab import Tab
from tools.memory_storage import MemoryStorage


def test_a_streak_runs_across_tables_and_phones():
    old = Tab()
    for ending, seats in (("won", 2), ("lost", 3), ("won", 2)):
        finish(old, ending, seats)
    assert old.profile.total("jiezhugan").streak == 1
    finish(old, "won")
    new = Tab(seed=1, at=old.now())
    assert backup.merge(new.profile, exported(old)) == (4, 4, 0, True, 0)
    new.deals = old.deals
    finish(new, "won")
    assert new.profile.total("jiezhugan").streak == 3


@pytest.mark.parametrize("card", [0, -1], ids=["the same way", "another way"])
def test_a_restored_phone_and_its_original_merge_with_nothing_lost_or_doubled(card):
    result = Tab()
    result.start("game=ten")
    shared = result.start("game=ten-solo", 3).id
    two = Tab(
        MemoryStorage(result.storage), seed=1, at=result.clock._replace(ms=result.clock.ms + 9999)
    )
    for tab, pick in ((result, 0), (two, card)):
        tab.navigation.resume(shared)
        tab.play(card=pick)
        tab.start("game=ten")
    first = result.games.get(shared).scores[0]
    for tab, other in ((result, two), (two, result)):
        backup.merge(tab.profile, exported(other))
        assert (tab.played("ten"), tab.played(), tab.profile.total("ten-solo").points) == (
            3,
            1,
            first,
        )
        solos = [match for match in tab.listed() if match.game.seats == 1]
        assert [match.scores[0] for match in solos if not match.flags.practice] == [first]


FAILURES = [(OSError, 1), (OSError, 2), (OSError, 999), (Closed, 1)]


@pytest.mark.parametrize(("failure", "length"), FAILURES)
@pytest.mark.parametrize("address", ["#/daily", "#/play?game=ten&deal=1&series=2"])
def test_a_write_refused_at_any_point_of_a_games_end_loses_and_doubles_nothing(
    address, failure, length
):
    before = Tab()
    before.start("game=jiezhugan")
    id = before.go(address).id
    before.play(23)
    for write in range(1, 7):
        tab = Tab(Refusing(before.storage), seed=1)
        tab.navigation.resume(id)
        failing_from(tab, write, failure, length)
        with suppress(Closed):
            tab.play()
        after = Tab(MemoryStorage(tab.storage), seed=2)
        assert after.profile.log.figures().played == 2 or not after.games.get(id).over
        after.navigation.resume(id)
        after.play()
        assert after.profile.log.figures() == after.profile.log.read().figures()
        assert after.profile.log.figures().played == 2
    assert tab.storage.writes < write


@pytest.mark.parametrize(("failure", "length"), FAILURES)
def test_an_import_that_does_not_fit_says_so_and_can_be_repeated(failure, length):
    other = Tab(seed=1)
    for game in ("ten", "ten-solo", "train"):
        other.start(f"game={game}")
    for write in range(1, 16):
        tab = Tab(Refusing())
        tab.start("game=ten")
        failing_from(tab, write, failure, length)
        stored = False
        with suppress(Closed):
            stored = backup.merge(tab.profile, exported(other)).stored
        after = Tab(MemoryStorage(tab.storage), seed=2)
        assert not stored or (after.profile.log.figures().played, len(after.listed())) == (4, 4)
        backup.merge(after.profile, exported(other))
        assert (after.profile.log.figures().played, len(after.listed())) == (4, 4)
    assert stored


def test_a_result_outlives_its_game_and_gains_its_grade():
    tab = Tab()
    match = tab.start("game=ten-solo")
    tab.profile.log.set_dropped(match.flags.result, 23.1)
    assert [result.tenths_dropped for result in tab.profile.log.read().results] == [231]
    tab.games.delete([match.id])
    del tab.storage[PREFIX + "figures"]
    assert (tab.reload(), tab.played()) == (None, 1)


def test_a_result_knows_its_table():
    tab = Tab()
    tab.start("game=ten&players=human,expert,easy&rules=red-fives-10,peek", 3)
    tab.commands.take_hint()
    tab.play()
    (result,) = tab.profile.log.read().results
    assert (result.seats, result.level, result.assisted) == (3, "easy", True)
    assert set(tab.profile.log.read().by_character("ten")) == {"bao", "lan"}


class Counting(MemoryStorage):
    characters_read = 0

    def get(self, key):
        self.characters_read += len(text := super().get(key) or "")
        return text or None


def test_twenty_thousand_results_stay_exact_and_small_and_starting_reads_few_of_them():
    history = [
        result._replace(day="", late=False, offset=0) for result in made_up_results(20_000, seed=2)
    ]
    old = Tab()
    new = Tab(seed=1)
    old.profile.log.merge(Log(tuple(history)))
    assert backup.merge(new.profile, exported(old)).results == 20_000
    assert new.profile.log.read().results == tuple(history)
    assert sum(map(len, (*new.storage, *new.storage.values()))) < 1_000_000
    later = Tab(Counting(new.storage), seed=2)
    later.visit("game=ten")
    assert later.storage.characters_read < 40_000


def test_an_export_longer_than_any_record_or_link_may_be_is_taken():
    tab = Tab()
    tab.start("game=ten")
    spaced = json.dumps(json.loads(exported(tab)), indent=10_000).encode("utf-16")
    assert len(spaced) > 5_000_000
    assert backup.merge(Tab().profile, spaced).results == 1


def test_a_grade_that_comes_after_each_reload_is_written_once():
    tab = Tab()
    tab.start("game=ten-solo")
    for _ in range(3):
        tab.profile.log.set_dropped(tab.match.flags.result, 22.1)
        tab.reload()
    (part,) = tab.store.names("log:")
    assert tab.storage[PREFIX + part].count("~221") == 1
    assert ([result.tenths_dropped for result in tab.profile.log.read().results], tab.warnings) == (
        [221],
        [],
    )


def test_a_line_that_cannot_be_read_costs_that_line_alone():
    tab = Tab()
    tab.profile.log.merge(Log(tuple(made_up_results(230, seed=3))))
    _, bad, *others = json.loads(tab.storage[PREFIX + "log:5"])["results"].split(" ")
    tab.storage[PREFIX + "log:5"] = tab.storage[PREFIX + "log:5"].replace(bad, bad + "?")
    assert (len(tab.profile.log.read().results), len(others) > 1) == (229, True)
    assert (tab.profile.log.figures().played, tab.warnings) == (229, ["notice.set_aside"])
    (aside,) = tab.store.names("aside:")
    assert json.loads(tab.storage[PREFIX + aside])["results"].split() == [bad + "?"]
