"""What browsers document and seldom do, simulated."""

import pytest
from playwright.sync_api import expect

from tests.tab import Tab, plays
from tools.browser import HAND, SNAPSHOT_MADE

BARE_EVENTS = """(selector) => {
  const kinds = "keydown click change input pointerdown pointermove pointerup pointerover focusin";
  for (const target of [document.querySelector(selector), document])
    for (const kind of kinds.split(" ")) target.dispatchEvent(new Event(kind, { bubbles: true }));
}"""
WAKE_LOCK = """window.locks = new Set();
  Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
    const lock = { release: async () => void locks.delete(lock) };
    return locks.add(lock) && lock;
  } } });
  window.hide = (hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
  };"""
# Python's tasks run between these turns of the event loop, so a game that went on would show.
MOVES_AFTER_MANY_TASKS = """async () => {
  for (let turn = 0; turn < 100; turn++) await new Promise((next) => setTimeout(next));
  return JSON.parse(localStorage[`redspots:v1:match:${JSON.parse(history.state).id}`]).moves.length;
}"""


def test_an_event_with_no_more_than_its_type_stops_nothing(regular):
    regular.sit("game=ten&deal=1&players=friend,human", 1, "away")
    for selector in ("#own-name", "#message", HAND):
        regular.page.evaluate(BARE_EVENTS, selector)
    regular.open("game=ten-solo&deal=1")
    regular.page.evaluate(BARE_EVENTS, HAND)
    assert (regular.wait(), len(regular.moves)) == ("yours", 1)


def test_auto_keeps_the_screen_awake_and_waits_while_the_page_is_hidden(player):
    page = player.page
    page.add_init_script(WAKE_LOCK)
    player.open("game=train&deal=1&rules=turns-80")
    player.play(1)
    assert page.evaluate("locks.size") == 0
    page.evaluate("document.querySelector('[data-action=auto]').click(); hide(true)")
    assert page.evaluate(MOVES_AFTER_MANY_TASKS) == page.evaluate(MOVES_AFTER_MANY_TASKS) < 9
    page.evaluate("hide(false)")
    page.wait_for_function("() => locks.size === 1")
    player.wait("over")
    page.wait_for_function("() => locks.size === 0")


def test_with_no_service_worker_nothing_is_promised_and_firefox_is_asked_only_on_request(visitor):
    player = visitor(user_agent="Mozilla/5.0 (X11; Linux) Gecko/20100101 Firefox/140.0")
    page = player.page
    page.add_init_script("""delete Navigator.prototype.serviceWorker; window.asked = 0;
      navigator.storage.persist = async () => ++asked > 0;""")
    player.home()
    assert "Safari or Chrome" in page.inner_text("footer")
    assert "works offline" not in page.inner_text("footer")
    player.open("game=ten-solo")
    player.play(2)
    player.statistics()
    assert page.evaluate("asked") == 0
    player.press("stats.protect")
    expect(page.locator("#report")).to_have_text("The browser will keep your records.")


def test_a_game_plays_with_jspi_and_without_it_from_the_same_snapshot(visitor):
    player = visitor(service_workers="allow")
    for has_jspi, start in ((True, "cold"), (False, "warm")):
        player.open(f"game=ten&deal={has_jspi:d}&players=human,expert", speed="fast")
        assert player.page.evaluate("'Suspending' in WebAssembly") == has_jspi
        assert not player.python("from pyodide.ffi import can_run_sync; can_run_sync()")
        assert player.page.get_attribute("body", "data-started") == start
        player.play(1)
        player.follow(player.page.url.replace("&speed=fast", ""))
        player.play()
        assert player.agrees_with_the_engine()
        player.page.evaluate(SNAPSHOT_MADE)
        player.page.add_init_script("delete WebAssembly.Suspending; delete WebAssembly.promising")
        player.page.goto("about:blank")


def family_link(name, players):
    tab = Tab()
    tab.profile.settings["name"] = name
    tab.start(f"game=jiezhugan&deal=1&players={players}", 1)
    return tab.send()


@pytest.mark.parametrize(
    ("link", "words"),
    [
        (lambda name: family_link(name, "human,friend"), "is waiting for you at Jiezhugan"),
        (lambda name: family_link(name, "human,friend,friend"), "is waiting for you at Jiezhugan"),
        (
            lambda name: plays("#/daily").invite(name),
            "invites you to play the same cards: Daily deal",
        ),
    ],
)
def test_a_loading_link_says_who_sent_it_and_to_what(player, link, words):
    player.page.route("**/*.wasm.xz", lambda route: None)
    player.page.goto(player.url + link("<i>奶奶$&"))
    expect(player.page.locator("#invited")).to_have_text(f"<i>奶奶$& {words}")
    expect(player.page.locator("#invited")).to_be_visible()


# It notes each call, and like iOS after an app switch, it always says that it is running.
AUDIO = """window.calls = [];
  for (const name of ["suspend", "resume"])
    AudioContext.prototype[name] = async () => void calls.push(name);
  Object.defineProperty(BaseAudioContext.prototype, "state", { get: () => "running" });
  const { createBuffer } = BaseAudioContext.prototype;
  BaseAudioContext.prototype.createBuffer = function (...given) {
    window.warm = true;
    return createBuffer.apply(this, given);
  };"""


def test_a_drag_revives_sound_after_an_app_switch_and_silence_rests_it(player):
    page = player.page
    page.add_init_script(AUDIO)
    player.open("game=ten-solo&deal=1", speed="fast")
    page.wait_for_function("() => window.warm")
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.dispatch_event("#message", "pointerup")
    assert page.evaluate("calls.splice(0)") == ["suspend", "resume"]
    player.python("from game.ui.browser import sound; sound.IDLE_SECONDS = 0")
    page.dispatch_event("#message", "pointerup")
    page.wait_for_function("() => calls.join() === 'suspend'")


def test_the_shortest_pause_is_never_refused(regular):
    pauses = "from game.ui.pace import Pace\nfor n in range(600): await Pace().wait(n / 2400)\nn"
    assert regular.python(pauses) == 599


def test_a_turn_that_ends_under_a_sheet_is_announced_inside_it(regular):
    regular.open("game=ten&deal=1&players=human,easy", speed="fast")
    both = "all => all.map((one) => document.querySelector(one).click())"
    regular.page.evaluate(both, [HAND, "[data-action='sheets.more']"])
    expect(regular.page.locator("#sheet [role=log]")).to_contain_text("Little Bao")
