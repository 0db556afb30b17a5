"""Each language, the keyboard and the screen reader."""

import re

import pytest
from playwright.sync_api import expect

from game.site.sources import messages
from game.text.wording import named
from tools.browser import HAND


@pytest.mark.parametrize(
    ("locale", "language"), [("zh-CN", "zh-Hans"), ("zh-HK", "zh-Hant"), ("fr-FR", "en")]
)
def test_the_page_follows_the_browsers_language(device, locale, language):
    player = device(locale=locale)
    words = messages(language)
    player.home()
    seen = player.page.inner_text("body")
    player.open("game=ten&seats=3")
    player.play()
    seen += player.page.inner_text("body")
    player.statistics()
    seen += player.page.inner_text("body")
    player.open("game=ten&deck=AS", "menu")
    assert words["error.short_deck"].format(count=1) in player.page.inner_text("#bad-link")
    assert player.page.get_attribute("html", "lang") == language
    assert words["result.again"] in seen
    assert bool(re.search("[a-z]{3}", seen.replace("English", ""))) == (language == "en")


def test_language_theme_and_sorting_change_mid_game(device):
    player = device()
    page = player.page
    player.open("game=ten-solo&deal=5")
    player.play(2)
    hand = player.hand
    player.more("options.show")
    page.select_option("#sheet [data-choose=language]", "zh-Hans")
    expect(page.locator("#sheet-title")).to_have_text("设置")
    expect(page.locator("#message")).to_contain_text("翻出")
    singular = "from game.text.wording import say; say('unit.cards', count=1)"
    assert player.python(singular) == "1 张"
    page.select_option("[data-choose=theme]", "dark")
    page.select_option("[name=sort]", "points")
    player.reload()
    expect(page.locator("html[data-dark][lang=zh-Hans]")).to_be_attached()
    points = [player.record.game.worth((card,)) for card in player.hand]
    assert (set(player.hand), points) == (set(hand), sorted(points, reverse=True))


def test_a_whole_game_by_keyboard_with_every_move_announced_once(regular):
    page = regular.page
    keys = regular.page.keyboard
    regular.open("game=ten&deal=3")
    page.evaluate("""() => {
      window.said = [];
      const note = ({ addedNodes }) => addedNodes.forEach((line) => said.push(line.textContent));
      new MutationObserver((all) => all.forEach(note)).observe(announcer, { childList: true });
    }""")
    focused = page.locator(f"{HAND}:focus-visible")
    while regular.wait() == "yours":
        keys.press("ArrowRight")
        expect(focused).to_have_accessible_name(
            re.compile(r"^\w+ of (spades|hearts|diamonds|clubs)")
        )
        keys.press("Enter")
    expect(page.locator("#verdict")).to_be_focused()
    *said, ending = page.evaluate("said")
    assert ending.startswith(page.inner_text("#verdict"))
    assert [(line[:3], line.count("The flip")) for line in said] == [("You", 2)] * 12
    assert all(" 1: " in line for line in said[:-1])

    keys.press("Tab")
    keys.press("Enter")
    regular.wait("yours")
    expect(page.locator("[data-zone=hand]")).to_be_focused()
    best = page.locator("#choices button").first.text_content()
    keys.press("1")
    regular.wait("yours")
    assert named(regular.moves[0]) in best
    for key, words in {"t": "table", "m": "In your hand:", "s": "Mei: ", "l": "You "}.items():
        keys.press(key)
        expect(page.locator("#announcer p").last).to_contain_text(words)
    keys.press("ArrowRight")
    keys.press("ArrowUp")
    expect(page.locator("[data-zone=table] :focus")).to_have_count(1)


def test_the_rules_open_without_losing_the_place(regular):
    regular.open("game=jiezhugan")
    regular.play(2)
    hand = regular.hand
    regular.more("sheets.rules")
    expect(regular.page.locator("#sheet .example").first).to_be_visible()
    regular.page.keyboard.press("Escape")
    assert (regular.wait(), regular.hand) == ("yours", hand)


def test_the_keys_work_at_once_after_a_reload_and_from_the_toolbar_but_not_in_a_sheet(player):
    keys = player.page.keyboard
    player.open("game=ten&deal=3")
    player.play(1)
    player.reload("yours")
    expect(player.page.get_by_role("toolbar", name="Your hand", exact=True)).to_be_focused()
    keys.press("1")
    assert (player.wait(), len(player.moves)) == ("yours", 4)
    player.press("sheets.more")
    keys.press("1")
    keys.press("Escape")
    keys.press("u")
    assert (player.wait(), len(player.moves)) == ("yours", 2)
