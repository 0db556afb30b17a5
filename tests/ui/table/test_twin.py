"""A child at Kitten Fishing."""

import pytest
from playwright.sync_api import expect

from tests.helpers import deck_with
from tools.browser import HAND, TABLE

# The first child's second card, 7S, matches their first.
DECK = "".join(deck_with({0: "7H", 26: "2C", 1: "7S"}))
GAME = f"game=train&players=human,human&deck={DECK}&moves=7H,2C"


@pytest.mark.parametrize("tapped", ["[data-card='7H']", HAND])
def test_a_catch_waits_for_the_twin_or_the_packet_and_the_twin_glows(regular, tapped):
    page = regular.page
    regular.open(GAME, speed="fast")
    page.click(HAND)
    expect(page.locator("[data-phase=yours] [data-calling]")).to_have_attribute("data-card", "7S")
    expect(page.locator("#announcer")).to_contain_text("Where is the twin")
    assert (page.inner_text("#message"), page.locator(f"{HAND}[data-resting]").count()) == ("", 1)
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
        regular.page.wait_for_selector("[data-phase=yours] [data-calling]")
        regular.press(action)
        expect(regular.page.locator("[data-card='7S']")).to_have_count(0)


def test_a_game_with_pails_is_played_out_with_no_win_counter_in_sight(regular):
    regular.home()
    regular.page.click(".tile[data-game=train] a")
    regular.wait("yours")
    assert regular.record.game.rules == ("pail",)
    expect(regular.page.locator(".unseen [data-counter=won]")).to_have_count(1)
    regular.open(f"game=train&rules=pail&deal={regular.record.deal}")
    regular.play()
    assert (regular.wait(), len(regular.moves)) == ("over", 52)
    assert regular.agrees_with_the_engine()
