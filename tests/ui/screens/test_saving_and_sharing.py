"""Never losing a game, and passing one on."""

import json
import re
from datetime import UTC, datetime

from playwright.sync_api import expect

from tools.browser import HAND


def test_a_reload_in_the_computers_turn_resumes_exactly(player):
    player.open("game=ten&deal=4", speed="slow")
    card = player.hand[0]
    dealt = player.page.url
    player.card(card).click()
    assert player.saved["moves"] == [card]
    # As Chromium leaves it when a reload began just before the address changed.
    player.page.wait_for_url(lambda url: url != dealt)
    player.page.evaluate("url => history.replaceState(null, '', url)", dealt)
    player.reload("yours")
    assert (player.moves[0], len(player.moves)) == (card, 2)
    assert player.agrees_with_the_engine()
    assert not player.saved["assisted"]


def test_your_game_waits_while_you_open_a_link(regular):
    regular.open("game=ten-solo")
    regular.play(2)
    hand = regular.hand
    regular.open("game=ten-solo&deal=9")
    regular.play(1)
    regular.home()
    regular.page.click(".tile[data-game=ten-solo] a")
    regular.wait()
    assert regular.hand == hand


def test_undo_redo_and_bringing_a_game_back(regular):
    regular.open("game=jiezhugan&deal=2")
    first = regular.hand
    regular.play(1)
    second = regular.moves
    regular.press("undo")
    regular.wait()
    assert regular.hand == first
    regular.more("redo")
    regular.wait()
    regular.press("new")
    regular.wait()
    assert regular.record.deal != 2
    regular.press("resume")
    regular.wait()
    assert regular.moves == second
    regular.play()
    expect(regular.page.locator("#result")).to_contain_text("Assisted")


def test_a_deal_can_be_replayed_from_its_cards(regular):
    regular.open("game=ten&deal=2")
    regular.play()
    regular.press("result.more")
    regular.press("sheets.dealt")
    regular.press("replay")
    regular.wait("yours")
    assert (regular.record.deal, regular.moves) == (2, ())


def test_the_daily_deal_turns_at_local_midnight_and_shares_no_cards(device):
    player = device(timezone_id="Asia/Shanghai", permissions=["clipboard-read", "clipboard-write"])
    page = player.page
    page.clock.set_system_time(datetime(2027, 3, 1, 15, 50, tzinfo=UTC))
    player.go("#/daily?speed=instant")
    player.play()
    assert player.record.deal == 20270301

    player.press("result.more")
    player.press("review.start")
    page.wait_for_selector("#par")
    player.press("close")
    player.press("invite")
    text = player.shared("person.picked", "text")
    assert text.startswith(f"I got {player.scores[0]} points")
    assert re.search(r"2027-03-01 · Par \d+\n[🟩🟨🟥]{12}\n[🟩🟨🟥]{12}\n1 day in a row$", text)
    link = player.shared("invite")
    assert link.startswith(f"{player.url}?openExternalBrowser=1#/daily/2027-03-01?")
    pasted = "navigator.clipboard.readText()"
    player.press("copy")
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert page.evaluate(pasted) == link
    # An older Android web view can neither share nor write to the clipboard.
    page.evaluate("navigator.share = undefined; navigator.clipboard.writeText = Promise.reject; 0")
    player.press("invite")
    expect(page.locator("#toast")).to_contain_text("Copied")
    assert page.evaluate(pasted) == f"{text}\n{link}"
    page.evaluate("document.execCommand = () => false; 0")
    player.press("copy")
    expect(page.locator("#to-copy")).to_have_value(link)

    player.go("#/daily")
    assert player.wait() == "over"
    page.clock.set_system_time(datetime(2027, 3, 1, 16, 1, tzinfo=UTC))
    player.reload("over")
    expect(page.locator("#title")).to_contain_text("Mar 1, 2027")
    page.get_by_role("link", name="Today's deal").click()
    assert (player.wait("yours"), player.record.deal) == ("yours", 20270302)
    player.more("daily.calendar")
    expect(page.locator("#sheet")).to_contain_text("1 day in a row · Next deal in 23 h")
    expect(page.locator(".calendar a")).to_have_count(2)
    page.click("#earlier")
    page.click(".calendar a >> text=14")
    expect(page.locator("#title")).to_contain_text("Feb 14, 2027")


def test_export_reset_and_import(regular):
    page = regular.page
    regular.open("game=ten-solo&deal=5")
    regular.play()
    page.wait_for_selector("[data-dropped]")
    regular.statistics()
    figures = page.inner_text(".statistics")
    with page.expect_download() as download:
        regular.press("stats.export")
    text = download.value.path().read_text("utf-8")
    regular.press("stats.ask_reset")
    expect(page.locator("#sheet")).to_contain_text("solved puzzles")
    regular.press("stats.reset")
    expect(page.locator("[data-figure=played]")).to_have_text(["0"] * 4)

    newer = json.dumps(json.loads(text) | {"v": 99})
    for content, message in (
        ("", "empty"),
        (newer, "version 99"),
        (text, "Imported 1 result, 1 saved game."),
        (text, "Nothing new"),
    ):
        file = {
            "name": "a.json",
            "mimeType": "application/json",
            "buffer": content.encode("utf-16") if content else b"",
        }
        page.set_input_files("input[type=file]", file)
        expect(page.locator("#report")).to_contain_text(message)
    assert page.inner_text(".statistics") == figures
    page.click("#to-games")
    regular.page.click("[data-kept]")
    assert (regular.wait(), regular.scores[0]) == ("over", 187)


def test_a_bad_link_is_explained_as_text_and_changes_nothing(regular):
    regular.open("game=ten")
    regular.page.locator(HAND).first.click()
    regular.wait()
    regular.home()
    before = regular.page.evaluate("({...localStorage})")
    regular.open("game=<img src=x>a", "menu")
    expect(regular.page.locator("#bad-link")).to_contain_text("unknown game '<img src=x>a'")
    assert regular.page.evaluate("({...localStorage})") == before


def test_a_link_that_can_only_be_copied_says_so_in_large_type_by_the_finger(player):
    player.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    player.open("game=train&deal=1&rules=turns-2")
    player.play()
    player.page.evaluate("navigator.share = undefined")
    pressed = player.page.locator("[data-action='share.deal']").bounding_box()
    player.press("share.deal")
    words = player.page.locator("#toast[style] > span")
    expect(words).to_have_text("Copied! Go back to the chat, press and hold, and paste.")
    player.still()
    box = player.page.locator("#toast").bounding_box()
    assert 0 <= pressed["y"] - box["y"] - box["height"] < 60
    assert words.evaluate("node => parseFloat(getComputedStyle(node).fontSize)") > 20
    assert "deal=1" in player.page.evaluate("navigator.clipboard.readText()")
