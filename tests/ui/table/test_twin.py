"""A child at Kitten Fishing."""

import pytest
from playwright.sync_api import expect

from tests.helpers import deck_with
from tools.browser import HAND, TABLE

# The first child's second card, 7S, matches their first.
DECK = "".join(deck_with({0: "7H", 26: "2C", 1: "7S"}))
GAME = f"game=train&players=human,human&deck={DECK}&moves=7H,2C"
BOXES = "all => all.map((card) => [card.offsetLeft, card.offsetTop, card.offsetWidth])"


@pytest.mark.parametrize("tapped", ["[data-card='7H']", HAND])
def test_a_catch_waits_for_the_twin_or_the_packet_and_the_twin_glows(regular, tapped):
    page = regular.page
    regular.open(GAME, speed="fast")
    row = page.eval_on_selector_all(TABLE, BOXES)
    page.click(HAND)
    expect(page.locator("[data-phase=yours] #message")).to_contain_text("Where is the twin")
    assert page.eval_on_selector_all(TABLE, BOXES)[:2] == row
    page.click("[data-card='2C']")
    if tapped != HAND:
        expect(page.locator("[data-glowing]")).to_have_attribute("data-card", "7H")
    assert (regular.wait(), regular.table) == ("yours", ["7H", "2C", "7S"])
    page.click(tapped)
    expect(page.locator(TABLE)).to_have_count(0)
    assert (regular.wait(), regular.scores) == ("yours", [27, 25])


def test_auto_and_undo_leave_the_search(regular):
    regular.open(GAME, speed="fast")
    for action in ("undo", "auto"):
        regular.wait("yours")
        regular.page.click(HAND)
        expect(regular.page.locator("[data-phase=yours] #message")).to_contain_text("twin")
        regular.press(action)
        expect(regular.page.locator("[data-card='7S']")).to_have_count(0)
