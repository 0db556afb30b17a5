"""The snapshot, and the table that is shown before Python is up."""

import pytest
from playwright.sync_api import expect

from tools.browser import HAND, SNAPSHOT_MADE

SPOIL = """async (how) => {
  const address = new URL("snapshot", redspots.APP);
  const cache = await caches.open((await caches.keys())[0]);
  const response = await cache.match(address), headers = new Headers(response.headers);
  const bytes = new Uint8Array(await response.arrayBuffer());
  await cache.delete(address);
  if (how === "damaged") bytes[5e6] ^= 1;
  if (how === "foreign") {
    bytes[24] ^= 1; // in the build's id
    const { checksum } = await import(new URL("scripts/snapshot.js", redspots.APP));
    headers.set("checksum", checksum(new Int32Array(bytes.buffer)));
  }
  const under = how === "older" ? "app-older/snapshot" : address;
  await cache.put(under, new Response(bytes, { headers }));
}"""


def visit_again(player):
    player.page.goto("about:blank")
    player.open("game=ten-solo")
    return player.page.get_attribute("body", "data-started")


def test_a_snapshot_never_repeats_a_shuffle_and_is_used_only_if_sound(visitor):
    player = visitor(service_workers="allow")
    assert visit_again(player) == "cold"
    player.page.evaluate(SNAPSHOT_MADE)
    deals = set()
    for _ in range(2):
        player.page.evaluate("localStorage.clear()")
        assert visit_again(player) == "warm"
        deals.add(player.record.deal)
    assert len(deals) == 2
    for how in ("damaged", "foreign", "older"):
        player.page.evaluate(SPOIL, how)
        assert visit_again(player) == "cold", how
        player.page.evaluate(SNAPSHOT_MADE)
    assert visit_again(player) == "warm"
    on_demand = "import pyscript; pyscript.document.body.dataset.phase"
    assert player.python(on_demand) == "yours"


def test_the_tests_own_devices_start_from_a_snapshot(player):
    assert visit_again(player) == "warm"


# As on an iPad, where only the page can tell that it is no Mac.
IPAD = """Object.defineProperties(Navigator.prototype, {
  platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 } })"""


def test_an_ipad_starts_from_a_snapshot_made_for_an_ipad(visitor):
    player = visitor(service_workers="allow")
    for _ in range(2):  # the second time, the snapshot that is there is for another device
        assert visit_again(player) == "cold"
        player.page.evaluate(SNAPSHOT_MADE)
        player.page.add_init_script(IPAD)
    assert visit_again(player) == "warm"
    player.play(2)
    assert player.agrees_with_the_engine()


@pytest.mark.parametrize("way_back", ["reload", "front page"])
def test_your_table_shows_before_python_and_a_tap_is_played_once(player, way_back):
    page = player.page
    held = []
    player.open("game=ten-solo")
    player.play(2)
    player.still()
    hand = player.hand
    scores = player.scores
    box = page.locator(HAND).last.bounding_box()
    page.route("**/*.wasm.xz", lambda route: held.append(route))
    if way_back == "reload":
        page.reload()
    else:
        page.goto("about:blank")
        page.goto(player.url)
        player.press("continue")
    expect(page.locator(HAND).last).to_be_visible()
    player.still()
    assert (player.hand, player.scores, page.locator(HAND).last.bounding_box()) == (
        hand,
        scores,
        box,
    )
    player.card(hand[3]).dblclick()
    assert player.wait("loading")
    held[0].continue_()
    player.wait("yours")
    assert player.moves[2:] == (hand[3],)


def test_another_deal_is_not_shown_as_your_table(player):
    player.open("game=ten-solo&deal=1")
    player.page.route("**/*.wasm.xz", lambda route: None)
    player.page.goto("about:blank")
    player.page.goto(player.url + "#/play?game=ten-solo&deal=2")
    expect(player.page.get_by_text("Shuffling")).to_be_visible()
    expect(player.page.locator("html.restored")).to_have_count(0)
