"""The picture that a cup, a board, a series and a daily deal end in."""

from xml.etree import ElementTree

import pytest

from game.controller.picture_link import LONGEST, picture_link
from game.match.match import board_of
from game.storage.dealing import update_own_face
from game.text.podium import picture
from game.views import ending_of, heading_of
from tests.tab import CUP, SOLO, Tab, enters, plays

NAME = '<b a="1">&amp;'


def series():
    tab = Tab()
    tab.start("game=ten&players=human,easy&series=2")
    assert not ending_of(tab.match, tab.profile).podium
    tab.commands.new_game()
    tab.play()
    return tab


@pytest.mark.parametrize(
    ("finished", "others"),
    [
        (lambda: plays("#/daily"), []),
        (lambda: plays(plays(SOLO, card=1).invite("Mei")), ["Mei"]),
        (lambda: enters(enters(CUP, 3, seed=1)[0].invite("Mei"), 3, seed=2)[0], ["Mei"]),
        (series, ["Little Bao"]),
    ],
)
def test_a_picture_has_each_name_as_text_and_each_score_but_no_card(finished, others):
    tab = finished()
    tab.profile.settings["name"] = NAME
    tab.commands.run(update_own_face)
    ending = ending_of(tab.match, tab.profile)
    drawing = ElementTree.fromstring(picture(heading_of(tab.match).title, ending.podium).source)
    texts = [node.text for node in drawing.findall(".//{*}text")]
    assert {*others, *(placing.figure for placing in ending.podium.placings)} < {*texts}
    assert NAME in "".join(texts)
    art = {node.get("href").partition("-")[0] for node in drawing.findall(".//{*}use")}
    assert art == {"#lantern", "#crown", "#portrait"}
    assert ending.choices[len(ending.main)].action == "podium.show"


def test_a_pictures_code_opens_the_cup_or_the_daily_with_as_much_as_fits_or_else_the_site():
    def link(tab, site="https://example.org/"):
        return picture_link(tab.profile, tab.match, lambda address: site + address)

    def opened(link):
        return Tab(seed=9).go(link[link.index("#") :])

    for tab in (enters(plays(CUP).invite("Mei"), 3, seed=2)[0], plays("#/daily", seed=2)):
        before = tab.match.board
        with_line = opened(link(tab))
        assert [line.person.id for line in with_line.board.others] == [
            tab.profile.settings.person.id
        ]
        assert (with_line.mode, tab.match.board) == (tab.match.mode, before)
        without = opened(link(tab, site="x" * (LONGEST - len(link(tab, "")) + 1)))
        assert (without.mode, board_of(without).others) == (tab.match.mode, [])
    assert link(series()) == "https://example.org/"
