"""The list of games, Back and second tabs, in the browser. test_navigation.py has the logic."""

import json

from playwright.sync_api import expect

from tests.helpers import CASES
from tests.tab import Tab
from tools.browser import HAND


def test_back_twice_shows_the_latest_move(regular):
    page = regular.page
    regular.press("options.show")
    page.select_option("[name=speed]", "instant")  # a link's speed ends at the front page
    regular.open("game=ten-solo")
    regular.play(2)
    page.click("#bar a")
    regular.press("continue")
    regular.play(10)
    page.go_back()
    regular.wait("menu")
    page.go_back()
    regular.wait("yours")
    assert len(regular.hand) == 12
    assert regular.kept() == [12]


def test_a_link_opens_where_it_says_and_offers_the_game_played_on_from_it(regular):
    link = "game=ten-solo&deal=5&moves=AS"
    regular.open(link)
    regular.play(4)
    for query in (link, "game=ten&deal=1", link):
        regular.open(query)
    assert len(regular.hand) == 23
    expect(regular.page.locator("#played-on")).to_contain_text("to move 5")
    regular.page.click("#played-on .primary")
    regular.wait("yours")
    assert len(regular.hand) == 19
    assert regular.kept() == [5]


def test_a_second_tab_follows_the_same_series(device):
    one = device()
    one.home()
    one.set_table("human", "medium", names=["奶奶"])
    one.page.click("#setup summary")
    one.page.select_option("#length", "2")
    one.press("setup.start")
    one.more("options.show")
    one.page.select_option("[name=speed]", "instant")
    one.press("close")
    one.play(1)
    two = device(context=one.page.context)
    two.go("#" + one.page.url.partition("#")[2])
    two.play(6)
    expect(one.page.locator(HAND)).to_have_count(5)
    expect(two.page.locator("#you")).to_contain_text("奶奶")
    one.play()
    two.wait("over")
    two.press("again")
    one.wait("yours")
    two.more("series.ledger")
    two.page.get_by_role("link", name="Game 1").click()
    assert (two.wait("over"), len(two.moves)) == ("over", 24)
    assert two.kept() == [1]
    assert two.stored("figures")["length"] == 1
    two.press("ask_delete")
    two.press("delete")
    expect(one.page.locator("#deleted")).to_be_visible()
    assert two.kept() == []


def test_undo_after_the_end_says_that_it_is_practice_and_adds_no_win(regular):
    regular.open("game=jiezhugan&deal=1&players=easy,human")
    regular.play()
    counts = list(map(regular.counter, ("won", "lost", "drawn")))
    regular.press("undo")
    expect(regular.page.locator("#practice")).to_be_visible()
    regular.play()
    expect(regular.page.locator("#result")).to_contain_text("Practice")
    assert list(map(regular.counter, ("won", "lost", "drawn"))) == counts
    assert regular.kept() == [52, 52]


def test_back_closes_a_sheet_first(regular):
    page = regular.page
    regular.open("game=ten")
    regular.more("sheets.log")
    page.go_back()
    expect(page.locator("#sheet")).to_be_hidden()
    regular.play(1)
    regular.press("sheets.more")
    page.keyboard.press("Escape")
    page.go_back()
    regular.wait("menu")


def test_format_1_is_listed_and_only_the_player_deletes_a_game(player):
    page = player.page
    page.goto(player.url + "rules/ten.html")
    stored = json.loads((CASES / "storage-v1.json").read_text("utf-8"))
    page.evaluate("stored => { Object.assign(localStorage, stored); }", stored)
    assert player.kept() == [5, 5, 24, 24]
    for place, words in enumerate(("From a link", "Series, game 2 of 3", "奶奶 104", "2026-12-25")):
        expect(page.locator("[data-kept]").nth(place)).to_contain_text(words)
    page.locator("[data-kept]").first.click()
    player.wait("yours")
    page.go_back()
    page.locator("[data-action=ask_delete]").first.dblclick()
    page.get_by_role("button", name="Keep it").click()
    page.locator("[data-action=ask_delete]").nth(1).click()
    player.press("delete")
    expect(page.locator("[data-kept]")).to_have_count(3)
    expect(page.locator("#kept")).not_to_contain_text("Series")


def test_reset_ignores_a_double_tap_and_back_brings_nothing_back(regular):
    page = regular.page
    regular.open("game=ten-solo")
    regular.play(3)
    regular.statistics()
    disabled = page.evaluate("""() => {
      document.querySelector("[data-action='stats.ask_reset']").click();
      const erase = document.querySelector("[data-action='stats.reset']");
      erase.click();
      return erase.disabled;
    }""")
    assert (disabled, "unfinished" in regular.stored("index")["games"]) == (True, True)
    regular.press("stats.reset")
    expect(page.locator("#sheet")).to_be_hidden()
    page.go_back()
    expect(page.locator("#deleted")).to_be_visible()
    assert regular.kept() == []


FILL = """() => { for (let size = 1 << 22, n = 0; size; ) {
  try { localStorage[n++] = "x".repeat(size); } catch { size >>= 1; } } }"""


def test_with_storage_full_a_reload_during_auto_resumes(player):
    player.home()
    player.page.evaluate(FILL)
    player.open("game=train&deal=1&rules=")
    player.press("auto")
    turns = "() => +document.querySelector('[data-counter=turns] b').textContent"
    reached = player.page.wait_for_function(f"() => ({turns})() > 40 && ({turns})()").json_value()
    player.reload()
    assert player.counter("turns") >= reached


def test_a_wrong_type_in_the_saved_table_does_not_stop_the_start(player):
    player.open("game=ten-solo")
    player.play(1)
    player.page.route("**/*.wasm.xz", lambda route: None)
    player.page.reload()
    table = player.stored("table")
    for name in table:
        for wrong in (5, {"p:": None}):
            player.page.evaluate(
                "text => localStorage['redspots:v1:table'] = text",
                json.dumps(table | {name: wrong}),
            )
            player.page.reload()
            player.wait("loading")
    player.page.unroute("**/*.wasm.xz")
    assert (player.reload(), len(player.hand)) == ("yours", 23)


def test_the_list_keeps_its_place_after_a_game_is_opened_or_deleted(regular):
    page = regular.page
    tab = Tab()
    for deal in range(40):
        tab.start(f"game=ten-solo&deal={deal}", 1)
    page.evaluate("stored => { Object.assign(localStorage, stored); }", tab.storage)
    regular.kept()
    entry = page.locator("#kept li").nth(30)
    entry.scroll_into_view_if_needed()
    place = page.evaluate("scrollY")
    entry.locator("[data-kept]").click()
    regular.wait("yours")
    page.go_back()
    regular.wait("menu")
    assert page.evaluate("scrollY") == place > 1000
    entry.locator("[data-action=ask_delete]").click()
    regular.press("delete")
    expect(page.locator("[data-kept]")).to_have_count(39)
    assert page.evaluate("scrollY") == place


def test_someones_daily_asks_before_it_shows_a_card(regular):
    other = Tab()
    other.go("#/daily/2026-01-05")
    regular.go(other.play(3).link())
    regular.wait("menu")
    assert regular.cards("[data-card]:visible") == []
    regular.page.get_by_role("link", name="Play mine first").click()
    assert (regular.wait(), len(regular.hand)) == ("yours", 24)
    regular.page.go_back()
    regular.press("daily.look")
    assert (regular.wait(), len(regular.hand)) == ("yours", 21)
