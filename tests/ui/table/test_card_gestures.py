"""Taps, drags and keys that come at the wrong moment, or from other keyboards."""

import pytest
from playwright.sync_api import expect

from tools.browser import HAND

# Hurries the cards, and then tries each control in the very task in which it appears.
TAP_AT_ONCE = """(selector) => new Promise((done) => {
  const game = document.getElementById("game");
  const press = (node) => node.dispatchEvent(new PointerEvent("pointerdown", { bubbles: true }));
  new MutationObserver((_, observer) => {
    const control = document.querySelector(selector);
    if (!control?.checkVisibility()) return;
    observer.disconnect();
    const { x, y, width, height } = control.getBoundingClientRect();
    const under = document.elementFromPoint(x + width / 2, y + height / 2);
    under.click();
    done([document.body.dataset.phase, location.hash]);
  }).observe(game, { subtree: true, attributeFilter: ["hidden"] });
  const card = document.querySelector("[data-zone=hand] [data-card]");
  card.click();
  press(game);
})"""


def test_a_tap_on_the_curtain_never_lifts_it(regular):
    regular.open("game=ten&deal=1&players=human,human", "busy")
    regular.page.wait_for_selector("[data-action=lift]")
    regular.page.click("#curtain")
    assert regular.hand == []
    regular.press("lift")
    assert (regular.wait(), len(regular.hand)) == ("yours", 12)


def test_the_result_takes_no_tap_until_it_has_been_seen(regular):
    regular.open("game=train&deal=1&rules=turns-1", speed="normal")
    phase, address = regular.page.evaluate(TAP_AT_ONCE, "[data-action=again]")
    assert (phase, "deal=1&" in address, regular.wait()) == ("busy", True, "over")


@pytest.mark.parametrize("how", ["tap", "Enter"])
def test_hurrying_holds_the_next_turn_back(regular, how):
    regular.open("game=ten-solo&deal=1", speed="slow")
    regular.page.locator(HAND).first.focus()
    regular.page.keyboard.press("Enter")
    regular.page.evaluate("""() => {
      const note = (event) => (window.hurriedAt = event.timeStamp);
      for (const kind of ["pointerdown", "keydown"]) addEventListener(kind, note, { once: true });
    }""")
    regular.page.click("#message") if how == "tap" else regular.page.keyboard.press("Enter")
    regular.wait("yours")
    assert regular.page.evaluate("performance.now() - hurriedAt") >= 1000
    assert len(regular.moves) == 1


@pytest.mark.parametrize("interruption", ["contextmenu", "blur"])
def test_an_interrupted_drag_puts_the_card_back(regular, interruption):
    page = regular.page
    regular.open("game=ten-solo&deal=1")
    card, mat = page.locator(HAND).first, page.locator("#mat").bounding_box()
    before = card.bounding_box()
    card.hover()
    page.mouse.down()
    page.mouse.move(mat["x"] + 30, mat["y"] + 30, steps=3)
    expect(card).to_have_attribute("data-held", "dragged")
    page.evaluate(
        "kind => document.dispatchEvent(new Event(kind, { bubbles: true }))", interruption
    )
    page.mouse.up()
    page.mouse.click(mat["x"] + 30, mat["y"] + 30)
    regular.still()
    assert (regular.moves, card.bounding_box()) == ((), before)


def test_selecting_a_name_past_the_sheets_edge_keeps_the_form(regular):
    page = regular.page
    regular.press("friend.show")
    page.fill("#seat-name", "Grandma")
    page.hover("#seat-name")
    page.mouse.down()
    page.mouse.move(20, 5)
    page.mouse.up()
    expect(page.locator("#seat-name")).to_be_visible()
    page.mouse.click(20, 5)
    expect(page.locator("#sheet")).to_be_hidden()


def test_a_double_click_does_not_press_what_its_first_half_brought_up(regular):
    regular.open("game=ten")
    regular.page.dblclick("[data-action='sheets.more']")
    regular.still()
    regular.page.dblclick("#sheet [data-action='options.show']")
    expect(regular.page.locator("#sheet-title")).to_have_text("Settings")
    regular.press("close")
    regular.more("coach.unseen")
    regular.still()
    regular.press("close")
    card = regular.page.locator(HAND).first.bounding_box()
    regular.page.mouse.move(card["x"] + 9, card["y"] + 9)
    regular.page.mouse.down(click_count=2)  # as if the button had been over this card
    regular.page.mouse.up(click_count=2)
    assert regular.moves == ()


def test_shortcuts_work_on_a_russian_keyboard(regular):
    regular.open("game=ten-solo&deal=1")
    regular.play(1)
    regular.page.dispatch_event(HAND, "keydown", {"key": "г", "code": "KeyU"})
    assert (regular.wait(), regular.moves) == ("yours", ())


def test_no_hand_stays_in_the_screen_readers_log(regular):
    log = regular.page.locator("#announcer")
    regular.open("game=ten&deal=1&players=human,human", "busy")
    regular.press("lift")
    regular.wait("yours")
    regular.more("read")
    regular.press("coach.hint")
    expect(log.locator(".private")).to_have_count(3)
    expect(log).to_contain_text("In your hand")
    held = regular.hand
    regular.card(held[0]).click()
    expect(regular.page.locator("#curtain")).to_be_visible()
    expect(log.locator(".private")).to_have_count(0)
    expect(log).not_to_contain_text("In your hand")
