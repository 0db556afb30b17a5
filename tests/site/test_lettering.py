"""The brush face has every character that is set in it, and stays small."""

import pytest

from game.people import Person
from game.seats import with_people
from game.site import lettering
from game.site.sources import messages
from game.storage.settings import LANGUAGES
from game.text.wording import set_language
from game.ui.markup import result
from game.views import ending_of, heading_of
from tests.markup import read
from tests.tab import CUP, Tab, enters, plays

ADDRESSES = (
    "#/play?game=ten-solo&deal=1",
    "#/play?game=ten&deal=1&players=human,human,hard",
    "#/play?game=ten&deal=2&series=2",
    "#/play?game=jiezhugan&deal=1&players=human,human",
    "#/play?game=train&deal=1",
    "#/daily",
    "#/visit/1",
    "#/learn/first",
    "#/learn/ten",
    "#/puzzle/3",
)


def test_each_script_has_a_font_of_under_60_kb(site):
    sizes = {font.stem: font.stat().st_size for font in site.glob("app-*/fonts/*.woff2")}
    assert sizes.keys() == LANGUAGES.keys()
    assert all(3_000 < size < 60_000 for size in sizes.values()), sizes


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_title_verdict_and_main_button_can_be_set_in_it(language):
    set_language(messages(language))
    tabs = [plays(address) for address in ADDRESSES]
    host, _ = enters(CUP, 3, seed=1)
    tabs += [host, enters(host.invite("饕餮"), 3, seed=2)[0]]
    for tab in tabs:
        panel = read(result.panel(tab.match, ending_of(tab.match, tab.profile)))
        shown = panel.one(id="verdict").text + panel.one(css_class="primary").text
        shown += heading_of(tab.match).title
        assert {*shown} - {*lettering.characters(language), *"饕餮"} == set(), shown


def test_a_typed_name_is_left_to_the_systems_face():
    tab = Tab()
    match = tab.start("game=ten&deal=1&players=human,human")
    match.set_players(with_people(match.players, {0: Person("A (1)"), 1: Person("A (12)")}))
    verdict = read(result.panel(match, ending_of(match, tab.profile))).one(id="verdict")
    assert verdict.one(css_class="typed").text + " wins" == verdict.text
