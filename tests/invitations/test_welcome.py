"""What a cup's or a board's link opens with."""

import pytest

from game.views import ending_of
from tests.markup import read
from tests.tab import CUP, SOLO, Tab, enters, plays

LINKS = {
    "cup": lambda: enters(CUP, 1, seed=1)[0].invite("Mei"),
    "board": lambda: plays(SOLO, seed=1).invite("Mei"),
    "daily": lambda: plays("#/daily", seed=1).invite("Mei"),
    "jiezhugan": lambda: plays("#/play?game=jiezhugan&deal=2", seed=1).invite("Mei"),
}


@pytest.mark.parametrize("kind", LINKS)
def test_the_welcomes_lesson_comes_back_to_the_same_game_even_after_a_reload(kind):
    tab = Tab(seed=2)
    invited_to = tab.go(LINKS[kind]())
    welcome = read(tab.screen.opened.welcome)
    assert welcome.one("h2").text == "Mei invites you."
    tab.go(welcome.one("a")["href"])
    tab.reload()
    (back,) = ending_of(tab.play(), tab.profile).main
    assert (back.action, back.arg) == ("resume", invited_to.id)


@pytest.mark.parametrize("kind", LINKS)
def test_anyone_who_has_played_a_card_goes_straight_to_the_cards(kind):
    tab = Tab(seed=2)
    tab.start("game=ten", 1)
    tab.go(LINKS[kind]())
    assert not tab.screen.opened.welcome
    assert tab.screen.notice.startswith("Mei invites you.")


def test_a_host_is_asked_to_invite_only_until_they_have():
    tab = Tab()
    tab.go("#/cup?game=ten")
    assert (tab.screen.opened.welcome, "Tap Invite" in tab.screen.notice) == (None, True)
    tab.go(tab.invite("Mei"))
    assert not tab.screen.notice
