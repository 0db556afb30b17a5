"""Choosing the family's rules, seeing them on the table, and the ledger."""

from playwright.sync_api import expect

from game.formats.links import write_link
from game.rules.cards import shuffled
from game.rules.ten import Ten
from tests.helpers import deck_with, random_game


def test_taiwan_in_one_tap_and_its_ledger(regular):
    page = regular.page
    regular.set_table("human", "easy")
    page.click("#preset-taiwan")
    page.click("#add-seat")
    page.click("summary")
    assert [page.input_value(f"#{id}") for id in ("length", "decide")] == ["3", "ledger"]
    page.select_option("#option-aces", "2")
    expect(page.locator("[id^=preset][aria-pressed=true]")).to_have_count(0)
    regular.press("setup.start")
    expect(page.locator("#house-rules")).to_have_text(
        "Both aces score · Red fives pay 10 · Last seat peeks"
    )

    last_round = random_game(Ten(3, ("aces-2",)), 3)
    link = write_link(last_round._replace(moves=last_round.moves[:21]), ["human", "easy", "easy"])
    regular.open(f"{link.partition('?')[2]}&series=3&decide=ledger")
    regular.play()
    assert regular.scores == [100, 47, 133]
    expect(page.locator("#standings b")).to_have_text(["+39⅔", "+6⅔", "−46⅓"])
    regular.press("result.more")
    expect(page.locator(".deciding td")).to_have_text(["+39⅔", "+6⅔", "−46⅓"])
    expect(page.locator("#sheet")).to_contain_text("Target 94 · You beat it by 6")
    regular.press("close")
    regular.press("again")
    regular.wait()
    regular.more("series.ledger")
    regular.press("series.ask_stop")
    regular.press("series.stop")
    assert (regular.wait(), regular.scores) == ("over", [100, 47, 133])
    regular.press("series.more")
    expect(page.locator("#counters")).to_contain_text("Game 2 of 4")


def test_the_bottom_card_is_in_the_page_only_while_its_owner_has_the_phone(regular):
    page = regular.page
    bottom = shuffled(3)[-1]
    drawn = page.locator(f"#stock [href='#rank-{bottom[0]}'] + [href='#suit-{bottom[1]}']")
    regular.open("game=ten&deal=3&rules=peek&players=human,human", "busy")
    for seat in (0, 1, 0):
        page.wait_for_selector("[data-action=lift]")
        expect(page.locator("#stock .named")).to_have_count(0)
        regular.press("lift")
        regular.wait()
        assert drawn.count() == page.locator("#stock .named").count() == seat
        page.locator("[data-zone=hand] [data-card]").first.dispatch_event("click")


def test_red_fives_are_announced_and_paid(regular):
    deck = ",".join(deck_with({0: "5H", 24: "5D"}))
    query = f"game=ten&deck={deck}&rules=red-fives-20&players=human,human,human"
    regular.open(query, "busy", speed="fast")
    regular.press("lift")
    regular.wait()
    regular.card("5H").click()
    regular.page.wait_for_function("() => document.querySelectorAll('.coin').length === 2")
    regular.page.wait_for_selector("[data-action=lift]")
    expect(regular.page.locator("#message")).to_contain_text("each other player pays 20")
    assert regular.scores[1:] == [-20, -20]
