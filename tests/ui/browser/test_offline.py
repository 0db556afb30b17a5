"""The service worker: offline play, and new releases."""

import json
import shutil
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from game.rules import GAMES
from game.site.build import INVENTORY
from tools.browser import SNAPSHOT_MADE, hosted, quick_chromium_options

CONTROLLED = """navigator.serviceWorker.controller
  || new Promise((done) => (navigator.serviceWorker.oncontrollerchange = () => done()))"""
SEEN = {"use_inner_text": True}
INSTALL_UPDATE = """async () => {
  const { installing, waiting } = await (await navigator.serviceWorker.ready).update();
  const worker = installing ?? waiting;
  while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
  return worker?.state ?? "redundant";
}"""


def test_after_one_visit_every_game_plays_offline(chromium, visitor, site, tmp_path):
    with hosted(site.parent) as host:
        context = chromium.launch_persistent_context(tmp_path, **quick_chromium_options())
        player = visitor(f"{host}red%20spots/", context)
        player.open("game=train&rules=turns-4")
        player.play()
        player.home()
        expect(player.page.get_by_text("Ready offline")).to_be_visible()
        context.close()
    player = visitor(
        player.url, chromium.launch_persistent_context(tmp_path, **quick_chromium_options())
    )
    for game in GAMES:
        player.open(f"game={game}" + "&rules=turns-12" * GAMES[game].blind)
        player.play(1, how=lambda card: card.click())
        player.play()
        assert player.wait() == "over"
        assert player.agrees_with_the_engine()
    assert sum(player.counter(name) for name in ("won", "lost", "drawn")) == 2
    player.go("#/puzzle/1")
    assert player.wait("yours")
    player.go("#/visits")
    expect(player.page.locator("[data-visit]").first).to_be_visible()


def test_a_later_visit_unpacks_nothing(visitor):
    player = visitor(service_workers="allow")
    has_unpacker = "'xz-decompress' in globalThis"
    player.home()
    assert player.page.evaluate(has_unpacker)
    player.page.evaluate(SNAPSHOT_MADE)
    (worker,) = player.page.context.service_workers
    worker.evaluate("delete self['xz-decompress']")
    assert player.reload("menu")
    player.page.evaluate(SNAPSHOT_MADE)
    assert not player.page.evaluate(has_unpacker)


def test_one_visit_to_a_rules_page_is_enough(visitor, site):
    with hosted(site.parent) as host:
        player = visitor(f"{host}red%20spots/", service_workers="allow", locale="zh-TW")
        player.page.goto(f"{player.url}rules/ten.html")
        player.page.evaluate(CONTROLLED)
    player.go("?from=chat#/play?game=ten")
    assert player.wait() == "yours"
    player.more("sheets.rules")
    expect(player.page.locator("#sheet")).to_contain_text("怎麼玩")


CUT_IN_HALF = """async () => {
  const cache = await caches.open((await caches.keys())[0]);
  for (const request of await cache.keys()) {
    const response = await cache.match(request), { headers } = response;
    const blob = await response.blob();
    await cache.put(request, new Response(blob.slice(0, blob.size / 2), { headers }));
  }
}"""
ERASE = "caches.keys().then((names) => Promise.all(names.map((name) => caches.delete(name))))"
BACK_ONLINE = "dispatchEvent(new Event('online'))"


def test_the_offline_copy_is_mended_and_the_sign_is_true(visitor, site):
    with hosted(site.parent) as host:
        player = visitor(f"{host}red%20spots/", service_workers="allow")
        page = player.page
        sign = player.page.locator("#offline")
        player.home()
        page.evaluate(SNAPSHOT_MADE)
        expect(sign).to_be_visible()
    page.evaluate(ERASE)
    page.evaluate(BACK_ONLINE)
    expect(sign).to_be_hidden()
    assert page.evaluate("caches.keys()") == []
    with hosted(site.parent, port=urlsplit(host).port):
        page.evaluate(BACK_ONLINE)
        expect(sign).to_be_visible(timeout=30_000)
        page.evaluate(CUT_IN_HALF)
        player.reload("menu")
        page.evaluate(SNAPSHOT_MADE)
        expect(sign).to_be_visible()
    player.reload("menu")
    assert player.open("game=ten") == "yours"
    player.faults.clear()  # the worker's requests to a server that was down


def publish_next_release(folder):
    """The same site under a new release's name."""
    old = next(folder.glob("app-*"))
    old.rename(folder / "app-next")
    for name in (folder / INVENTORY).read_text().split():
        if not name.startswith(("app-", "runtime-")) and not name.endswith(".jpg"):
            (folder / name).write_bytes(
                (folder / name).read_bytes().replace(old.name.encode(), b"app-next")
            )


@pytest.mark.parametrize("missing", ["app-next/game.zip.xz", "index.html"])
def test_a_new_release_is_offered_whole_or_not_at_all(visitor, site, tmp_path, missing):
    folder = shutil.copytree(site, tmp_path / "cards")
    with hosted(tmp_path) as host:
        player = visitor(f"{host}cards/", service_workers="allow")
        page = player.page
        player.open("game=ten-solo")
        page.evaluate(CONTROLLED)
        page.evaluate("caches.open('a neighbour').then(() => {})")
        player.play(3)
        hand = player.hand

        publish_next_release(folder)
        whole = (folder / missing).read_bytes()
        (folder / missing).write_bytes(whole[:300])
        assert page.evaluate(INSTALL_UPDATE) == "redundant"
        player.reload()
        assert "app-next" not in page.content()

        (folder / missing).write_bytes(whole)
        assert page.evaluate(INSTALL_UPDATE) == "installed"
        expect(page.locator("#update")).to_be_hidden()
        player.go("#/from-the-future")
        told = page.locator("#bad-link")
        expect(told).to_have_text("This version can't read that link. Update will open it.", **SEEN)
        page.evaluate(SNAPSHOT_MADE)  # its requests would keep the old worker from retiring
        with page.expect_navigation():
            page.click("#update-now")
        expect(told).to_contain_text("there is no page 'from-the-future'", timeout=30_000, **SEEN)
        player.press("continue")
        player.wait()
        assert ("app-next" in page.content(), player.hand) == (True, hand)
        names = page.evaluate("caches.keys()")
        assert sorted(name.split()[-1] for name in names) == ["app-next", "neighbour"]


def test_the_site_can_be_installed(visitor, site):
    player = visitor(service_workers="allow")
    player.page.goto(player.url)
    found = player.page.context.new_cdp_session(player.page).send("Page.getAppManifest")
    assert found["errors"] == []
    assert all((site / icon["src"]).is_file() for icon in json.loads(found["data"])["icons"])


def test_a_cache_that_rejects_every_lookup_leaves_the_site_playing_online(visitor):
    player = visitor(service_workers="allow")
    player.home()
    expect(player.page.locator("#offline")).to_be_visible(timeout=60_000)
    (worker,) = player.page.context.service_workers
    worker.evaluate("caches.match = () => Promise.reject(new TypeError('Internal error')); 0")
    player.page.goto("about:blank")
    assert player.open("game=ten") == "yours"


def test_a_start_that_loses_one_request_to_the_service_worker_tries_again_unasked(visitor):
    player = visitor(service_workers="allow")
    player.home()
    expect(player.page.locator("#offline")).to_be_visible(timeout=60_000)
    (worker,) = player.page.context.service_workers
    worker.evaluate("""() => {
      const real = answer;
      self.answer = (request, name) =>
        name.endsWith("/core.js") ? ((self.answer = real), Response.error()) : real(request, name);
    }""")
    player.page.goto("about:blank")
    player.page.goto(player.url + "#/play?game=ten", wait_until="commit")
    player.page.wait_for_selector("body[data-phase=yours]")
    assert any("core.js" in fault for fault in player.faults)
    player.faults.clear()
