from game.rules.cards import DECK
from tests.tab import Tab


def test_a_deck_is_seen_from_the_second_time_on():
    profile = Tab().profile
    assert [profile.note_seen(DECK) for _ in range(2)] == [False, True]


def test_only_a_table_of_several_people_is_remembered_for_the_family():
    tab = Tab()
    tab.profile.remember_set_up(tab.visit("game=ten&players=human,easy"))
    assert tab.profile.last_set_up("friend") is None
    tab.profile.remember_set_up(tab.visit("game=ten&players=human,human"))
    assert tab.profile.last_set_up("friend").people == [0, 1]
