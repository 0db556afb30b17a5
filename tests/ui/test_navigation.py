"""Ordinary steps that must never lose a game. No browser is needed."""

import pytest

from game.coaching.lesson import Lesson
from game.match.series import Series
from game.match.table_setup import Setup
from game.people import Person
from game.rules.moves import Move
from game.rules.ten import Ten
from game.seats import seated
from game.storage import backup
from game.storage.dealing import setup_of
from tests.tab import NOON, Tab
from tools.memory_storage import MemoryStorage


def test_back_shows_the_latest_state_of_a_game():
    tab = Tab()
    id = tab.start("game=ten-solo", 2).id
    tab.go("#/")
    tab.navigation.resume(id)
    tab.play(10)
    assert (tab.travel(-1), tab.travel(-1).id, tab.moves) == (None, id, 12)
    assert tab.reload().id == id


def test_a_reload_resumes_even_if_the_browser_drops_the_entrys_state():
    tab = Tab()
    tab.visit("game=ten&deal=4")
    before = tab.address
    id = tab.play(3).id
    tab.history.replace(before, "")
    assert (tab.reload().id, tab.moves, len(tab.listed())) == (id, 3, 1)


def test_an_earlier_game_of_a_series_can_be_opened_and_left_without_harm():
    tab = Tab()
    other = tab.start("game=ten", 3)
    tab.start("game=ten&series=3")
    first = tab.address
    for moves in (24, 5):
        tab.commands.new_game()
        series = tab.play(moves)
    assert (tab.go(first).over, tab.match.flags.copy_of) == (True, series.id)
    tab.commands.new_game()
    kept = {match.id: (len(match.earlier), len(match.record.moves)) for match in tab.listed()}
    assert kept == {series.id: (2, 5), other.id: (0, 3)}
    assert tab.played("ten") == 2


@pytest.mark.parametrize("how", ["options", "replay", "retry", "undo", "daily"])
def test_starting_anything_displaces_nothing(how):
    tab = Tab()
    finished = tab.start("game=ten-solo")
    tab.go("#/daily")
    waiting = [tab.play(4), tab.start("game=ten&series=2", 3), tab.start("game=ten-solo", 2)]
    if how == "options":
        tab.commands.deal(setup_of(tab.match))
    elif how == "replay":
        tab.commands.replay()
    elif how == "daily":
        tab.clock = NOON._replace(ms=NOON.ms + 86_400_000)
        tab.go("#/daily")
    else:
        tab.navigation.resume(finished.id)
        tab.commands.undo() if how == "undo" else tab.commands.replay(7)
    for _ in range(2):
        tab.play(1)
        tab.commands.new_game()
    kept = {match.id: match.record.moves for match in tab.listed()}
    assert kept.items() > {match.id: match.record.moves for match in (finished, *waiting)}.items()


def test_a_link_opens_at_its_own_position_and_knows_the_game_played_on_from_it():
    tab = Tab()
    link = "game=ten-solo&deal=5&moves=AS"
    mine = tab.start(link, 6)
    for query in (link, link, "game=ten-solo&deal=6", "game=ten-solo&deal=7", link):
        tab.visit(query)
    assert (tab.moves, tab.match.flags.copy_of) == (1, mine.id)
    assert [(match.id, len(match.record.moves)) for match in tab.listed()] == [(mine.id, 7)]


def test_a_tab_that_is_behind_catches_up_and_its_card_is_not_played():
    one = Tab()
    one.start("game=ten-solo", 2)
    two = Tab(one.storage, seed=1)
    assert two.go(one.address).id == one.match.id
    moves = two.play(12).record.moves
    one.play(1, card=-1)
    assert one.match.record.moves == one.games.get(one.match.id).record.moves == moves


def test_a_slower_tabs_write_is_put_right():
    tab = Tab()
    tab.start("game=ten-solo", 2)
    stale = dict(tab.storage)
    tab.play(2)
    tab.storage.update(stale)
    assert not tab.commands.catch_up()
    assert (tab.reload().id, tab.moves) == (tab.match.id, 4)


@pytest.mark.parametrize("moved_on", [0, 2])
def test_the_address_of_a_series_keeps_its_people_in_a_new_tab(moved_on):
    one = Tab()
    one.commands.deal(
        Setup(Ten(3), seated(["human"] * 3, map(Person, ["", "", "奶奶"])), Series(3))
    )
    series = one.match
    one.play()
    one.commands.new_game()
    one.play(1)
    address = one.address
    one.play(moved_on)
    opened = Tab(one.storage, seed=1).go(address)
    assert [(player.name, player.number) for player in opened.players] == [
        ("", 2),
        ("奶奶", 3),
        ("", 1),
    ]
    assert (opened.flags.copy_of or opened.id, opened.flags.practice) == (
        series.id,
        bool(moved_on),
    )


def test_neither_back_nor_another_tab_brings_back_what_was_erased():
    one = Tab()
    one.start("game=ten-solo", 5)
    two = Tab(one.storage, seed=1)
    two.go(one.address)
    one.go("#/")
    backup.reset(one.profile)
    assert (one.travel(-1), one.screen.notice, one.address) == (None, "deleted", "#/")
    two.play(1)
    assert (two.match, two.store.names()) == (None, ["deleted"])


class Announcing(MemoryStorage):
    """Another tab hears of each removal before the next write is made."""

    listener = None

    def remove(self, key):
        super().remove(key)
        if self.listener:
            self.listener.commands.catch_up()


@pytest.mark.parametrize("how", ["delete", "reset"])
def test_a_tab_that_hears_of_an_erasure_at_once_does_not_write_the_game_back(how):
    one = Tab(Announcing())
    id = one.start("game=ten-solo", 5).id
    two = one.storage.listener = Tab(one.storage, seed=1)
    two.go(one.address)
    one.games.delete([id]) if how == "delete" else backup.reset(one.profile)
    assert (one.listed(), two.match) == ([], None)


def test_if_the_browser_empties_storage_the_address_still_resumes():
    tab = Tab()
    moves = tab.start("game=ten-solo", 5).record.moves
    tab.storage.clear()
    assert tab.reload().record.moves == moves


def test_with_storage_full_a_reload_resumes_moves_that_the_address_never_saw():
    tab = Tab()
    match = tab.visit("game=train&deal=1&rules=")
    tab.storage.full = True
    for _ in range(153):
        tab.commands.play(Move("??"))
    assert (tab.reload().id, tab.moves) == (match.id, 153)


def test_back_closes_an_open_sheet_and_passes_over_a_closed_one():
    tab = Tab()
    match = tab.start("game=ten-solo", 1)
    tab.open_sheet()
    assert (tab.travel(-1), tab.screen.sheet) == (match, False)
    for _ in range(3):
        tab.open_sheet()
        tab.screen.close_sheet()
    assert (tab.travel(-1), tab.screen.page) == (None, "front")


def test_a_game_started_from_a_sheet_is_one_step_from_the_front_page():
    tab = Tab()
    table = tab.visit("game=ten")
    tab.go("#/")
    tab.open_sheet()
    tab.commands.deal(setup_of(table))
    assert (tab.travel(-1), tab.travel(-1).id) == (None, table.id)


def test_the_guided_game_resumes_and_stores_nothing():
    tab = Tab()
    tab.go("#/learn")
    tab.play(2)
    assert (tab.reload().mode, tab.moves, tab.storage) == (Lesson("ten-solo"), 21, {})


def test_only_a_page_that_is_returned_to_keeps_its_place():
    tab = Tab()
    id = tab.start("game=ten-solo", 1).id
    for address in ("#/", "#/games"):
        tab.go(address)
        assert not tab.screen.returning
    tab.navigation.resume(id)
    tab.travel(-1)
    assert (tab.screen.page, tab.screen.returning) == ("games", True)


@pytest.mark.parametrize("reloads", [False, True])
def test_back_after_new_never_opens_the_match_that_a_sheet_was_opened_over(reloads):
    tab = Tab()
    tab.go("#/")
    tab.start("game=ten&series=2")
    tab.open_sheet()
    tab.screen.close_sheet()
    tab.commands.stop_series()
    for _ in range(2):
        tab.commands.new_game()
    latest = tab.reload() if reloads else tab.match
    assert (tab.travel(-1), tab.screen.page) == (None, "front")
    assert tab.travel(1).id == latest.id
