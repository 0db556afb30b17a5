"""Taps, drags and keys that come at the wrong moment, or from other keyboards."""

import re

import pytest
from playwright.sync_api import expect

from tests.ui.driver import SIZES, after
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
    card = page.locator(HAND).first
    mat = page.locator("#mat").bounding_box()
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
    regular.press("family.one_phone")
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


class Fingers:
    def __init__(self, page):
        self._devtools = page.context.new_cdp_session(page)
        self._down = {}

    def _send(self, kind, points):
        touches = [{"id": id, "x": x, "y": y} for id, (x, y) in points.items()]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def put(self, x, y, id=0):
        kind = "touchMove" if id in self._down else "touchStart"
        self._down[id] = (x, y)
        self._send(kind, self._down)

    def lift(self, id=0):
        self._send("touchEnd", {id: self._down.pop(id)})


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_fingers_that_slide_linger_flick_or_share_the_screen_play_the_card(device):
    player = device(has_touch=True, is_mobile=True)
    page = player.page
    fingers = Fingers(player.page)
    menu = "document.querySelector('[data-card=KC]').dispatchEvent(new Event('contextmenu'))"
    player.open("game=ten&seats=2&players=human,hard&deal=7")
    for how in ("slide", "linger", "flick", "thumb"):
        x, y = centre(player.card("KC"))
        if how == "thumb":
            fingers.put(3, 300, id=1)
        fingers.put(x, y)
        for step in {"slide": (8, 16), "flick": (30, 60, 90)}.get(how, ()):
            fingers.put(x, y - step)
        if how == "linger":
            page.evaluate(menu)
        fingers.lift()
        page.wait_for_selector("[data-zone=hand] [data-card=KC]", state="detached")
        assert (player.wait(), player.moves[0]) == ("yours", "KC"), how
        if how == "thumb":  # The browser sends no click for a second finger.
            fingers.put(*centre(page.locator("[data-action=undo]")))
            fingers.lift()
        else:
            page.dispatch_event("[data-action=undo]", "click")
        page.wait_for_selector("[data-phase=yours] [data-zone=hand] [data-card=KC]")
        player.still()
    fingers.lift(id=1)


@pytest.mark.parametrize("how", ["number", "drag", "Enter"])
def test_an_aim_holds_through_a_double_click_however_the_card_is_played(regular, how):
    page = regular.page
    regular.open("game=ten&players=human,hard&deal=146")
    regular.still()
    regular.card("KS").dblclick()
    expect(regular.card("KC")).to_have_attribute("aria-label", re.compile("takes king of spades"))
    if how == "drag":
        page.mouse.move(*centre(regular.card("KC")))
        page.mouse.down()
        page.mouse.move(*centre(page.locator("#stock")), steps=4)
        page.mouse.up()
    else:
        regular.card("KC").focus()
        choices = page.locator("#choices button").all_inner_texts()
        (king,) = (words for words in choices if "takes king of spades" in words)
        page.keyboard.press(king[0] if how == "number" else "Enter")
    regular.wait()
    assert regular.moves[0].endswith("xKS")


def test_enter_repeated_neither_lifts_the_curtain_nor_plays_the_next_persons_card(regular):
    page = regular.page
    regular.open("game=ten&deal=1&players=human,human", "busy")
    page.focus("[data-action=lift]")
    for key, cards in (("Enter", 12), ("Enter", 12), ("ArrowRight", 12)):
        page.keyboard.press(key)
        assert (regular.wait(), len(regular.hand)) == ("yours", cards)
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-action=lift]")
    expect(page.locator("#curtain")).to_be_focused()
    page.keyboard.press("Enter")
    assert (regular.hand, len(regular.moves)) == ([], 1)


ACTS = """([x, y]) => document.elementFromPoint(x, y).closest(
  "[data-zone=hand] [data-card], [data-action]:is([data-action=lift], [data-action=new],"
  + " [data-action=again], [data-action='series.more'], [data-action=seat])")?.outerHTML"""


@pytest.mark.parametrize(("width", "height"), SIZES[:5])
def test_nothing_that_reveals_plays_or_deals_lies_under_a_press_that_dealt(regular, width, height):
    page = regular.page
    page.set_viewport_size({"width": width, "height": height})

    def press(selector, then="[data-phase=yours]"):
        control = page.locator(f"{selector}:visible").last
        control.scroll_into_view_if_needed()
        regular.still()
        page.mouse.click(1, 1)  # A press elsewhere ends the guard on the last spot.
        page.mouse.click(*(point := centre(control)))
        page.wait_for_selector(then)
        regular.still()
        assert page.evaluate(ACTS, point) is None, selector

    curtain = "[data-action=lift]"
    press(".tile[data-game=ten-solo] a")
    regular.open("game=ten-solo&deal=1")
    press("[data-action=new]")
    regular.open(after(23, "game=ten-solo&deal=2"))
    regular.play()
    press("[data-action=again]")
    regular.open(after(22, "game=ten&deal=1&series=2&players=human,easy"))
    regular.play()
    press("[data-action=new]")
    assert regular.saved["series_scores"]
    regular.open("game=ten&deal=1&players=human,friend", "asking")
    press("[data-action=seat][data-seat='0']")
    regular.open("game=ten&players=human,human", "busy")
    regular.more("setup.show")
    regular.still()
    point = centre(page.locator("[data-action='setup.start']"))
    page.mouse.click(*point)
    page.wait_for_selector(curtain)
    page.evaluate("shield.hidden = true")  # The curtain waits for ever, so distance must do.
    assert page.evaluate(ACTS, point) is None
    press(curtain)
    press(HAND, then=curtain)


# A press on one element, with these properties, and then the click on another.
PRESS = """([pressed, clicked, properties]) => {
  const node = document.querySelector(pressed), { x, y } = node.getBoundingClientRect();
  const touch = { bubbles: true, pointerType: "touch", clientX: x + 9, clientY: y + 9 };
  for (const kind of ["pointerdown", "pointerup"]) {
    node.dispatchEvent(new PointerEvent(kind, { ...touch, ...properties }));
  }
  const click = new MouseEvent("click", { bubbles: true, detail: 1 });
  document.querySelector(clicked).dispatchEvent(click);
}"""


def test_a_touch_with_a_negative_id_is_a_finger_like_any_other(regular):
    regular.open("game=ten&seats=4&deal=7&shared=1")
    back = "[data-edge='0'] [data-place='2']"
    regular.page.evaluate(PRESS, [back, back, {"pointerId": -1803550237}])
    assert (regular.page.locator("[data-raised]").count(), regular.moves) == (1, ())


def test_a_press_with_no_size_acts_by_its_click(regular):
    regular.open("game=ten-solo&deal=1")
    wrong, meant = regular.hand[:2]
    cards = [f"[data-zone=hand] [data-card='{card}']" for card in (wrong, meant)]
    regular.page.evaluate(PRESS, [*cards, {"pointerId": 7, "width": 0, "height": 0}])
    assert (regular.wait(), regular.moves) == ("yours", (meant,))
