"""Where seats and cards are on the table, and where each turn is told."""

import pytest
from playwright.sync_api import expect

from tools.browser import TABLE

PLACES = "all => Object.fromEntries(all.map((n) => [n.dataset.card, [n.offsetLeft, n.offsetTop]]))"


def test_table_cards_close_up_after_a_turn_with_the_oldest_first(regular):
    regular.open("game=ten-solo&deal=1", speed="fast")
    regular.card("4S").dispatch_event("click")  # which takes the third of four cards
    regular.page.wait_for_selector("[data-phase=yours] [data-haul] .card")
    after = regular.page.eval_on_selector_all(TABLE, PLACES)
    regular.open("game=ten-solo&deal=1&moves=4S")
    assert regular.page.eval_on_selector_all(TABLE, PLACES) == after
    assert [*after] == sorted(after, key=lambda card: after[card][::-1])


@pytest.mark.parametrize(
    ("table", "width", "height"),
    [
        ("ten&deal=5", 390, 664),
        ("ten&deal=7", 844, 390),
        ("ten&seats=4&deal=5", 390, 664),
        ("ten&seats=3&deal=8", 1280, 800),
        ("train&seats=3&deal=6", 320, 568),
        ("train&deal=8", 1280, 800),
    ],
)
def test_the_table_keeps_its_place_whatever_the_seats_and_the_message_show(
    regular, table, width, height
):
    regular.page.set_viewport_size({"width": width, "height": height})
    regular.open(f"game={table}")
    boxes = []
    while len(boxes) < 12 and regular.wait() == "yours":
        boxes.append(regular.page.locator("[data-zone=table]").bounding_box())
        regular.play(1)
    assert len(boxes) >= 6
    assert boxes == [pytest.approx(boxes[0], abs=0.5)] * len(boxes)


def test_the_next_seat_is_on_the_right_and_the_last_turn_is_told(regular):
    regular.open("game=ten&deal=1&players=human,easy,easy,easy")
    regular.more("options.show")
    regular.page.uncheck("#set-talk")
    regular.press("close")
    regular.play(1)
    lefts = [regular.page.locator(f"#seat-{seat}").bounding_box()["x"] for seat in (3, 2, 1)]
    assert lefts == sorted(lefts)
    expect(regular.page.locator("#message")).to_contain_text(
        regular.page.inner_text("#seat-3 .who b")
    )
    regular.page.click("#seat-2 .face")
    expect(regular.page.locator("#sheet .pile")).to_have_count(4)


def test_the_first_game_opens_ready_for_the_keys_that_it_announces(player):
    player.open("game=ten&deal=1&players=human,easy")
    expect(player.page.locator("#announcer")).to_contain_text("Press a number to play")
    expect(player.page.locator("[data-wanted]")).to_have_count(0)
    player.page.keyboard.press("?")
    expect(player.page.locator("#announcer")).to_contain_text("H hints")
    player.page.keyboard.press("1")
    player.page.wait_for_function("() => location.hash.includes('moves=')")
