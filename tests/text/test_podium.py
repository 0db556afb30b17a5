"""The picture that a cup, a board, a series and a daily deal end in."""

from xml.etree import ElementTree

import pytest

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
