"""Each command acts only where it is allowed, and what it changes is saved."""

import pytest

from game.controller import front_page
from game.formats.links import tile_address
from game.friends.sending import call_off, mark_sent
from game.storage.dealing import setup_of
from game.storage.store import PREFIX
from game.text.opened import Opened
from tests.tab import Tab


def stored(tab):
    return dict(tab.storage), tab.match


@pytest.mark.parametrize("command", ["undo", "another_round", "stop_series", "replay"])
def test_a_command_does_nothing_away_from_a_table_or_where_it_has_no_meaning(command):
    tab = Tab()
    for address in ("#/", "#/play?game=ten&players=easy,human"):
        tab.go(address)
        before = stored(tab)
        getattr(tab.commands, command)()
        assert stored(tab) == before


def test_only_a_game_by_link_is_sent_and_only_a_series_has_another_round():
    tab = Tab()
    tab.start("game=ten")
    before = stored(tab)
    tab.commands.another_round()
    assert (tab.commands.run(mark_sent), stored(tab)) == (None, before)


def test_a_cancelled_share_changes_no_other_game():
    tab = Tab()
    tab.start("game=ten&deal=1&players=human,friend", 1)
    sent = tab.commands.run(mark_sent)
    tab.start("game=ten&deal=2&players=human,friend", 1)
    tab.commands.run(mark_sent)
    assert (tab.commands.run(call_off, sent), tab.match.is_unsent) == (False, False)


def test_undo_after_a_lesson_goes_back_in_the_lesson():
    tab = Tab()
    tab.go("#/learn")
    lesson = tab.play()
    tab.commands.set_level("hard")
    assert (tab.commands.undo(), tab.match, tab.storage) == (True, lesson, {})


@pytest.mark.parametrize("moves", [1, 24])
def test_another_tab_sees_a_change_of_level_and_only_an_unfinished_game_moves_up(moves):
    one = Tab()
    match = one.start("game=ten", moves)
    later = one.start("game=jiezhugan", 2 if moves == 1 else 99)
    two = Tab(one.storage, seed=1)
    for tab in (one, two):
        tab.navigation.resume(match.id)
    one.commands.set_level("hard")
    assert (two.commands.catch_up(), two.match.next_players[1].kind) == (True, "hard")
    assert one.listed()[0].id == (later if match.over else match).id


def test_the_level_of_a_game_by_link_is_fixed():
    tab = Tab()
    match = tab.visit("game=ten&players=human,easy,friend")
    assert (tab.commands.set_level("hard"), match.players[1].kind) == (False, "easy")


def test_new_in_the_middle_of_a_game_by_link_deals_afresh_with_the_same_seats():
    tab = Tab()
    first = tab.start("game=ten&players=human,friend", 1)
    tab.commands.new_game()
    assert (tab.match.players, tab.match.flags.begun) == (first.players, False)


def test_a_table_that_was_set_up_is_remembered_when_its_game_is_gone():
    tab = Tab()
    tab.commands.deal(setup_of(Tab().visit("game=ten&seats=4")))
    tab.games.delete([tab.match.id])
    assert tab.visit("game=ten").game.seats == 4


def test_a_game_becomes_practice_if_its_deal_gets_a_result_in_another_tab():
    one = Tab()
    first = one.start("game=ten-solo&deal=1", 3)
    Tab(one.storage, seed=1).start("game=ten-solo&deal=1")
    assert (one.play(card=-1).id, first.flags.practice, one.played()) == (first.id, True, 1)


def test_a_copy_that_was_only_looked_at_is_no_help():
    tab = Tab()
    first = tab.start("game=ten-solo&deal=1", 3)
    tab.visit("game=ten-solo&deal=1")
    tab.navigation.resume(first.id)
    assert not tab.play().flags.assisted


def test_a_game_that_another_tab_deletes_is_left_and_one_not_yet_saved_is_not():
    tab = Tab()
    match = tab.start("game=ten-solo&deal=5", 2)
    del tab.storage[f"{PREFIX}match:{match.id}"]
    assert (tab.commands.catch_up(), tab.screen.notice) == (False, None)
    match = tab.start("game=ten-solo&deal=6", 2)
    Tab(tab.storage, seed=1).games.delete([match.id])
    assert (tab.commands.catch_up(), tab.screen.notice) == (True, "deleted")


def test_redo_plays_the_move_again():
    tab = Tab()
    tab.start("game=ten-solo&deal=5", 2)
    tab.commands.undo()
    assert (tab.moves, tab.commands.redo(), tab.moves) == (1, True, 2)


def test_a_command_shows_the_match_that_it_opens():
    tab = Tab()
    match = tab.start("game=ten-solo&deal=5", 2)
    opened = tab.commands.run(lambda profile, match: Opened(match, play_back_from=1))
    assert (tab.screen.opened, tab.match) == (opened, match)


def test_a_link_continues_the_players_own_game_only_at_the_same_table():
    tab = Tab()
    own = tab.start("game=ten&seats=3", 2).id
    assert [tab.visit(query).id for query in ("game=ten", "game=ten&seats=3")] == [own, own]
    assert tab.visit("game=ten&seats=4").id != own


def test_the_kittens_tile_deals_with_pails_until_another_table_has_been_used():
    assert Tab().go("#/play?game=train").game.rules == ("turns-40",)
    tab = Tab()
    first = tab.go(tile_address("train"))
    assert first.game.rules == ("pail",)
    tab.play(3)
    assert tab.go(tile_address("train")).id == first.id
    tab.start("game=train&rules=turns-6")
    assert tab.go(tile_address("train")).game.rules == ("turns-6",)


def test_the_big_button_leads_from_the_lesson_to_the_game_under_way_to_another():
    tab = Tab()
    assert front_page.offer(tab.profile) == ("learn", "", False)
    match = tab.start("game=ten&players=human,easy,hard", 3)
    assert front_page.offer(tab.profile) == ("continue", match.id, True)
    tab.play()
    tab.start("game=ten&players=human,human")
    assert front_page.offer(tab.profile) == ("play", "", True)
    tab.commands.deal_ordinary()
    assert [player.kind for player in tab.match.players] == ["human", "easy", "hard"]
    tab.play()
    assert front_page.offer(tab.profile) == ("play", "", False)


def test_the_lesson_is_no_longer_offered_once_it_has_been_taken():
    tab = Tab()
    tab.go("#/learn/first")
    tab.play()
    assert front_page.offer(tab.profile) == ("play", "", False)
    tab.commands.deal_ordinary()
    assert tab.match.game.seats == 4
