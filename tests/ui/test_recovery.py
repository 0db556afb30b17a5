"""Double clicks, interruptions, bad storage and failed starts."""

import json
import lzma
import re

import pytest
from playwright.sync_api import expect

from game.site.sources import messages
from tests.tab import Tab
from tools.browser import HAND, quick_chromium_options

WORDS = messages("en")


@pytest.mark.parametrize("speed", ["instant", "normal"])
@pytest.mark.parametrize("clicks", [2, 3])
def test_a_double_or_triple_click_plays_one_card(regular, speed, clicks):
    regular.open("game=ten-solo&deal=1", speed=speed)
    regular.page.locator(HAND).nth(3).click(click_count=clicks, delay=40)
    regular.wait()
    assert len(regular.moves) == 1


def test_a_held_key_plays_one_card(regular):
    regular.open("game=ten-solo&deal=1")
    regular.page.locator(HAND).first.focus()
    for _ in range(6):
        regular.page.keyboard.down("Enter")
        regular.wait()
    regular.page.keyboard.up("Enter")
    assert len(regular.moves) == 1


@pytest.mark.parametrize("moment", ["[data-zone=table] [data-card]", "#seat-1[aria-current]"])
@pytest.mark.parametrize("interruption", ["new", "undo", "level", "back"])
def test_no_stale_move_arrives(regular, interruption, moment):
    page = regular.page
    regular.open("game=jiezhugan&deal=1&players=human,hard", speed="normal")
    page.locator(HAND).first.dispatch_event("click")
    page.wait_for_selector(moment)
    if interruption == "level":
        page.select_option("#level select", "easy")
    elif interruption == "back":
        page.go_back()
        regular.wait("menu")
        page.go_forward()
    else:
        page.dispatch_event(f"[data-action={interruption}]", "click")
    regular.wait("yours")
    made = len(regular.moves)
    assert made == (0 if interruption in ("new", "undo") else 2)
    regular.play(1)  # a whole round, in which a stale move would have come
    assert len(regular.moves) == made + 2
    assert regular.agrees_with_the_engine()


def test_two_tabs_that_each_finish_a_game_both_count(device):
    one = device()
    two = device(context=one.page.context)
    for tab in (one, two):
        tab.open("game=train&rules=turns-8")
    for tab in (one, two):
        tab.page.bring_to_front()
        tab.play()
    assert sum(two.counter(name) for name in ("won", "lost", "drawn")) == 2


def test_with_site_data_blocked_play_goes_on(chromium, visitor, tmp_path):
    (tmp_path / "Default").mkdir()
    blocked = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(blocked))
    options = quick_chromium_options(whole=True)
    player = visitor(context=chromium.launch_persistent_context(tmp_path, **options))
    player.open("game=ten-solo&deal=5")
    player.play(3)
    player.page.click("#bar a")
    player.press("continue")
    player.play(1)
    player.reload()
    player.page.go_back()
    player.wait("menu")
    player.page.go_back()
    player.wait("yours")
    assert len(player.hand) == 20
    player.more("options.show")
    player.page.select_option("[name=speed]", "instant")
    player.press("close")
    player.play()
    assert player.counter("best") == 187
    expect(player.page.get_by_text(WORDS["notice.unsaved"])).to_have_count(1)


def test_with_storage_full_and_saves_damaged_play_goes_on(player):
    page = player.page
    player.open("game=jiezhugan")
    player.play(2)
    hand = player.hand
    page.evaluate("""() => Object.assign(localStorage, {
      "redspots:v1:match:1": '{"v":1,"ga', "redspots:v1:results": '{"v":2}' })""")
    player.kept()
    player.press("resume")
    player.wait()
    assert player.hand == hand
    expect(page.get_by_text(WORDS["notice.set_aside"])).to_have_count(1)
    assert {'{"v":1,"ga', '{"v":2}'} < set(page.evaluate("Object.values(localStorage)"))

    page.evaluate("""() => { for (let size = 1 << 22, n = 0; size; ) {
      try { localStorage[n++] = "x".repeat(size); } catch { size >>= 1; } } }""")
    player.open("game=ten")
    player.play()
    expect(page.get_by_text(WORDS["notice.unsaved"])).to_have_count(1)


@pytest.mark.parametrize("lacking", ["script", "wasm"])
def test_a_browser_that_cannot_play_is_told_why_and_can_read_the_rules(visitor, lacking):
    player = visitor(java_script_enabled=lacking != "script")
    player.page.add_init_script("delete window.WebAssembly")
    asked = []
    player.page.on("request", lambda request: asked.append(request.url))
    player.page.goto(player.url + "#/play?game=ten")
    assert WORDS[f"failed.{lacking}"] in player.page.inner_text("#notices:has(.notice:visible)")
    player.page.click("[data-rules=ten]")
    expect(player.page.get_by_role("heading", name="How to play")).to_be_visible()
    player.page.wait_for_load_state("networkidle")
    assert [address for address in asked if address.endswith("offline.js")] == []


def test_a_failed_start_offers_retry(visitor):
    player = visitor()
    page = player.page
    for file in (".wasm", "stdlib.zip", "game.zip", "/xz.js", "/core-", "pyscript.toml"):
        page.route(re.compile(re.escape(file)), lambda route: route.fulfill(body="cut sho"))
        with page.expect_navigation():
            if page.url == "about:blank":
                page.goto(player.url + "#/play?game=ten")
            else:
                page.click("#retry")
        player.wait("failed")
        expect(page.get_by_text(WORDS["failed.start"])).to_be_visible()
        page.unroute_all()
    page.click("#retry")
    assert player.wait() == "yours"
    player.faults.clear()


UNKNOWN_SECTION = lzma.compress(b"\0asm\1\0\0\0\x7f\0", check=lzma.CHECK_CRC32)
REFUSE = """const { instantiate } = WebAssembly;
WebAssembly.instantiate = (module, imports) => imports?.env?.memory
  ? Promise.reject(new RangeError("Out of memory")) : instantiate(module, imports);"""


@pytest.mark.parametrize(
    ("file", "damage", "message"),
    [
        ("", None, "failed.memory"),
        ("pyodide.asm.js", lambda body: b"class A { newer syntax {} }" + body, "failed.old"),
        ("snapshot.js", lambda body: b"a ???= 1;" + body, "failed.old"),
        (".wasm.xz", lambda body: UNKNOWN_SECTION, "failed.old"),
        (".wasm.xz", lambda body: body[: len(body) // 2], "failed.start"),
        (".wasm.xz", lambda body: body[:9000] + bytes(9) + body[9009:], "failed.start"),
        ("game.zip.xz", lambda body: body[:-1], "failed.start"),
        ("game.zip.xz", lambda body: b"", "failed.start"),
    ],
    ids=[
        "memory",
        "their syntax",
        "our syntax",
        "unknown section",
        "cut",
        "damaged",
        "end",
        "empty",
    ],
)
def test_each_cause_of_a_failed_start_has_its_own_message(visitor, file, damage, message):
    def serve(route):
        response = route.fetch()
        route.fulfill(body=damage(response.body()), content_type=response.headers["content-type"])

    player = visitor()
    if damage:
        player.page.route(lambda url: url.endswith(file), serve)
    else:
        player.page.add_init_script(REFUSE)
    player.page.goto(player.url + "#/play?game=ten")
    player.wait("failed")
    expect(player.page.locator("#failure-text")).to_have_text(WORDS[message])
    player.page.close()
    player.faults.clear()


def test_a_first_visit_by_link_shows_that_games_rule_while_it_waits(visitor):
    player = visitor(locale="zh-TW")
    words = messages("zh-Hant")
    player.page.route("**/*.wasm.xz", lambda route: None)
    for route, game in (("play?game=ten&deal=1", "ten"), ("daily", "ten-solo")):
        player.page.goto(f"{player.url}#/{route}")
        lesson = player.page.locator(".lesson:visible")
        expect(lesson).to_contain_text(words[f"game.{game}.aim"])
        expect(lesson.locator(".card.taken").last).to_be_in_viewport()


def test_play_on_a_chinese_rules_page_opens_a_chinese_table(visitor):
    player = visitor()
    player.page.goto(player.url + "rules/ten.zh-Hant.html")
    player.page.click(".primary")
    player.wait("yours")
    expect(player.page.locator("#title")).to_have_text("撿紅點")
    assert player.page.get_attribute("[rel=manifest]", "href") == "manifest.zh-Hant.webmanifest"
    assert "lang=" not in player.page.url


def test_the_loading_screen_shows_what_has_arrived(visitor):
    player = visitor()
    held = []
    player.page.route("**/*.wasm.xz", lambda route: held.append(route))
    player.page.goto(player.url + "#/play?game=ten", wait_until="commit")
    player.page.wait_for_function("() => document.querySelector('progress')?.value > 0.05")
    assert player.page.evaluate("progress.checkVisibility() && progress.value < 0.5")
    held[0].continue_()
    assert player.wait() == "yours"


def test_an_unexpected_error_keeps_the_game_and_offers_a_link(player):
    page = player.page
    player.open("game=ten-solo&deal=5")
    page.evaluate("Element.prototype.getBoundingClientRect = () => { throw new Error('boom') }; 0")
    page.locator(HAND).first.dispatch_event("click")
    player.wait("failed")
    assert "Traceback" not in page.inner_text("body")
    assert page.input_value("#failure-link").endswith(
        "deal=5&seats=1&players=human&moves=" + player.moves[0] + "&end=1"
    )
    assert any("boom" in fault for fault in player.faults)
    page.dispatch_event("#retry", "click")
    assert (player.wait(), len(player.hand)) == ("yours", 23)
    player.faults.clear()


def test_a_second_tab_takes_up_new_settings(device):
    one = device()
    two = device(context=one.page.context)
    two.open("game=ten-solo&deal=1")
    expect(two.page.locator("[data-takes]").first).to_be_visible()
    two.more("sheets.log")
    one.home()
    one.press("options.show")
    one.page.uncheck("#set-marks")
    for name, value in (("theme", "dark"), ("language", "zh-Hant")):
        one.page.select_option(f"#set-{name}", value)
    two.page.wait_for_selector("html[data-dark][lang=zh-Hant] [data-phase=yours]")
    expect(two.page.locator("[data-takes]")).to_have_count(0)
    expect(two.page.locator("#sheet[open] [data-action='sheets.piles']")).to_be_visible()


def test_the_list_of_games_keeps_its_place_on_a_reload(player):
    tab = Tab()
    for deal in range(30):
        tab.start(f"game=ten-solo&deal={deal}", 1)
    player.home()
    player.page.evaluate("stored => Object.assign(localStorage, stored)", tab.storage)
    player.kept()
    player.page.evaluate("scrollTo(0, 900)")
    player.reload("menu")
    player.page.wait_for_function("() => document.querySelectorAll('[data-kept]').length === 30")
    assert player.page.evaluate("scrollY") == 900


# The page's 15 seconds pass when `stall` is called. Every other timer is left alone.
STALL = """{
  const { setTimeout: start, clearTimeout: clear } = window, long = new Map();
  window.setTimeout = (run, ms, ...rest) => {
    const id = start(run, ms, ...rest);
    return ms === 15000 && long.set(id, run), id;
  };
  window.clearTimeout = (id) => (long.delete(id), clear(id));
  window.stall = () => long.forEach((run) => run());
}"""


@pytest.mark.parametrize(
    ("file", "stage"),
    [("zh-Hant.json", "download"), (".wasm.xz", "download"), ("pyodide-lock.json", "python")],
)
def test_a_stalled_start_says_what_it_waits_for_and_carries_on(visitor, file, stage):
    player = visitor(locale="zh-TW")
    held = []
    words = messages("zh-Hant")
    page = player.page
    page.add_init_script(STALL)
    page.route(lambda url: url.endswith(file), lambda route: held.append(route))
    page.goto(player.url + "#/play?game=ten", wait_until="commit")
    stalled = "([stage, text]) => (stall(), document.documentElement.dataset.stage === stage"
    stalled += " && retry.checkVisibility() && failure.innerText.includes(text))"
    page.wait_for_selector("#retry", state="attached")
    page.wait_for_function(stalled, arg=[stage, words[f"stalled.{stage}"]])
    held[0].continue_()
    assert player.wait() == "yours"
    page.evaluate("stall()")
    expect(page.locator("#retry")).to_be_hidden()


def test_when_python_dies_the_page_says_so_and_retry_returns_to_the_game(player):
    player.open("game=ten-solo&deal=5")
    player.play(2)
    player.press("sheets.more")
    player.page.evaluate("try { redspots.python._api.fatal_error(new Error('boom')) } catch {}")
    expect(player.page.locator("#failure-text")).to_have_text(WORDS["failed.died"])
    player.page.click("#retry")
    assert (player.wait(), len(player.hand)) == ("yours", 22)
    player.faults.clear()


@pytest.mark.parametrize("cause", ["failed.outdated", "puzzle.unreachable"])
def test_a_missing_file_blames_the_connection_only_when_that_is_why(player, cause):
    player.home()
    gone = cause == "failed.outdated"
    player.page.route("**/app-*/**", lambda it: it.fulfill(status=404) if gone else it.abort())
    player.go("#/puzzle/1")
    expect(player.page.locator("#bad-link")).to_contain_text(WORDS[cause])
    player.page.close()
    player.faults.clear()
