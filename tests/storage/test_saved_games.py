import pytest

from game.storage import saved_games
from game.storage.store import PREFIX
from tests.tab import Tab


def ids(tab):
    return [match.id for match in tab.listed()]


def test_every_unfinished_game_is_kept_and_the_last_hundred_finished():
    tab = Tab()
    unfinished = []
    finished = []
    for deal in range(105):
        unfinished.insert(0, tab.start(f"game=ten-solo&deal={deal}", 1).id)
        finished.insert(0, tab.start("game=train&rules=turns-2").id)
        tab.visit("game=ten")
    assert ids(tab) == unfinished + finished[:100]
    assert len(tab.store.names("match:")) == 105 + 100 + 20  # and the last untouched deals


@pytest.mark.parametrize("index", [None, '{"v":1,"games":5}', '{"v":1,"games":"gone "}', "{"])
def test_the_index_is_only_a_short_cut(index):
    tab = Tab()
    games = [tab.start(f"game=ten&deal={deal}", 2).id for deal in range(3)]
    tab.storage[PREFIX + "index"] = index
    if not index:
        del tab.storage[PREFIX + "index"]
    assert ids(Tab(tab.storage)) == games[::-1]


def test_starting_reads_no_more_games_when_more_are_kept(monkeypatch):
    tab = Tab()
    read = []
    for deal in range(30):
        tab.start(f"game=ten-solo&deal={deal}", 1 + deal % 2 * 23)
    tab.start("game=ten-solo", 1)
    real = saved_games.read_match
    monkeypatch.setattr(saved_games, "read_match", lambda *given: read.append(1) or real(*given))
    assert Tab(tab.storage, seed=1).visit("game=ten-solo").id == tab.match.id
    assert len(read) == 1


def test_a_clock_that_is_set_back_does_not_hide_new_games():
    tab = Tab()
    tab.start("game=ten", 1)
    tab.clock = tab.clock._replace(ms=0)
    assert tab.start("game=ten-solo", 1).id == ids(tab)[0]
