import re

import pytest

from game.rules import GAMES
from game.rules.cards import DECK
from game.rules.moves import Move
from game.site.pages import examples
from game.site.sources import ASSETS, messages, read
from game.storage.settings import LANGUAGES
from game.text.messages import rules_path
from tests.helpers import cards, position


@pytest.mark.parametrize("name", examples())
def test_the_engine_agrees_with_each_worked_example(name):
    example = examples()[name]
    kind = GAMES[example["game"]]
    game = kind(example.get("seats", kind.seat_counts[0]), tuple(example.get("rules", ())))
    start = position(game, example["play"], example["table"], example.get("flip", ""))
    step = game.play(start, Move(example["play"]))
    taken = [set(event.cards) for event in step.events if event.cards]
    assert taken == [set(cards(link)) for link in example["taken"]]
    assert step.state.table == cards(example["left"])
    assert list(game.scores(step.state)) == example["scores"]


def test_every_language_shows_the_same_examples_and_sections():
    def outline(language):
        marks = r"\[(?!say )[^]]+\]|<h[23]>|<li>"
        return {p.name: re.findall(marks, read(p)) for p in (ASSETS / "rules" / language).iterdir()}

    assert outline("en") == outline("zh-Hans") == outline("zh-Hant")
    assert set(re.findall(r"\[example (.+?)\]", str(outline("en")))) == set(examples())


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_rules_page_is_whole_without_python(site, game, language):
    page = read(site / rules_path(game, language))
    assert 'class="example"' in page
    assert not re.search(r"\{\{|\[(include|example|say|number|\w\w\])|type=\"py\"", page)


def test_every_drawing_that_a_page_names_is_in_it(site):
    for path in site.rglob("*.html"):
        page = read(path)
        named = set(re.findall(r'(?:<use href="|url\()#([\w-]+)', page))
        assert {"coins"} < named <= set(re.findall(r' id="([\w-]+)"', page)), path.name


def test_the_game_has_all_the_art_and_no_paint_is_hidden(site):
    page = read(site / "index.html")
    art = "".join(map(read, (ASSETS / "art").glob("*.svg")))
    assert set(re.findall(r' id="[\w-]+"', art)) <= set(re.findall(r' id="[\w-]+"', page))
    hidden = re.search('<svg hidden="">.*?</svg>', page)[0]
    assert not re.search("<(clipPath|mask|pattern|[a-z]+Gradient)", hidden)


def test_a_plain_face_has_two_suits_and_a_classic_one_its_pips_and_two_corners(site):
    page = read(site / "index.html")
    pips = dict.fromkeys("JQK", 1) | {rank: 1 + place for place, rank in enumerate("A23456789T")}
    for card in DECK:
        for face, suits in (("face", 2), ("classic", 2 + pips[card[0]])):
            outline = re.search(rf'id="{face}-{card}".*?class="suit" d="([^"]+)"', page)[1]
            assert outline.count("M") == suits, card


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rules_name_controls_and_lengths_that_exist(site, language):
    page = read(site / rules_path("train", language))
    assert messages(language)["more.setup"] in page
    assert re.search(r"\b40 (turns|手)", page)
    assert not re.search("Options|选项|選項", "".join(map(read, site.glob("rules/*"))))
