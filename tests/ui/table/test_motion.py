"""What keeps play smooth: little work a frame, and nothing left behind. Counted, not timed."""

import json

import pytest

from tools.browser import HAND, holdings

SPY = """() => {
  const animate = (window.realAnimate ??= Element.prototype.animate);
  Object.assign(window, { moved: new Set(), batches: [] });
  let batch;
  Element.prototype.animate = function (...given) {
    if (!batch) queueMicrotask(() => { batches.push(batch); batch = 0; });
    batch = (batch ?? 0) + 1;
    const animation = animate.apply(this, given);
    animation.effect.getKeyframes().flatMap(Object.keys).forEach((key) => moved.add(key));
    return animation;
  };
}"""
TIMING = {"offset", "computedOffset", "easing", "composite"}


def test_cards_keep_their_nodes_and_reduced_motion_is_honoured(regular):
    page = regular.page
    for motion, properties in (("no-preference", {"transform", "opacity"}), ("reduce", set())):
        page.emulate_media(reduced_motion=motion)
        page.evaluate(SPY)
        regular.open("game=ten-solo&deal=29", speed="fast")
        card = regular.card("2C").element_handle()
        card.click()
        regular.wait()
        assert card.evaluate("node => node.parentNode.dataset.zone") == "table"
        assert set(page.evaluate("[...moved]")) - TIMING == properties


def test_a_tap_saves_the_move_and_raises_the_card_and_leaves_the_rest_for_later(regular):
    regular.open("game=ten-solo&deal=29", speed="normal")
    regular.still()
    after_the_tap = regular.card("2C").evaluate("""(card) => {
      card.click();
      const moving = document.getAnimations().map(({ effect }) => effect.target.dataset.card);
      const saved = localStorage[`redspots:v1:match:${JSON.parse(history.state).id}`];
      return [moving, JSON.parse(saved).moves];
    }""")
    assert after_the_tap == [["2C"], ["2C"]]


@pytest.mark.parametrize("table", ["ten-solo", "jiezhugan", "ten&players=human,hard,hard,hard"])
def test_a_new_element_anywhere_on_the_table_restyles_few_others(regular, browser, table):
    """A `:has()` on an ancestor of the cards would restyle hundreds at every change."""
    regular.open(f"game={table}&deal=1")
    regular.play(3)
    regular.still()
    browser.start_tracing(page=regular.page, categories=["devtools.timeline"])
    regular.page.evaluate("""() => {
      const extra = document.createElement("div");
      for (const id of ["bar", "others", "mat", "message", "held", "near", "flight"]) {
        document.getElementById(id).append(extra);
        extra.offsetWidth;
      }
      extra.remove();
    }""")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    finished = [e for e in events if e["name"] == "UpdateLayoutTree" and "dur" in e]
    restyled = [event["args"]["elementCount"] for event in finished]
    assert len(restyled) >= 7
    assert max(restyled) < 50


def test_cards_set_off_a_few_at_a_time_and_end_where_they_would_without_motion(regular):
    def boxes():
        regular.wait("yours")
        regular.still()
        return [card.bounding_box() for card in regular.page.locator("[data-zone] .card").all()]

    regular.page.evaluate(SPY)
    regular.open("game=ten-solo&deal=1", speed="fast")
    regular.play(2)
    regular.page.locator(HAND).first.dispatch_event("click")
    regular.page.wait_for_selector("[data-held]", state="detached")
    regular.page.dispatch_event("[data-action=undo]", "click")  # while the card is moving
    animated = boxes()
    batches = regular.page.evaluate("batches")
    assert sum(batches) > 28
    assert max(batches) <= 12  # of the 28 that are dealt
    regular.open(f"game=ten-solo&deal=1&moves={','.join(regular.moves)}")
    assert boxes() == animated


def test_animated_turns_with_sound_leave_nothing_behind(device):
    player = device()
    player.page.add_init_script("""window.notes = 0;
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function (at) { notes++; start.call(this, at); };""")
    readings = []
    for _ in range(2):
        player.open("game=ten-solo&deal=1", speed="fast")
        player.play(4, how=lambda card: card.click())
        player.open("game=ten-solo&deal=2", speed="fast")
        player.still()
        readings.append(holdings(player.page))
    assert player.page.evaluate("notes") > 6
    early, late = readings
    # A timer that is still pending holds a proxy, so wait for the count to come down. At rest it
    # varies by one with timing; a proxy left by each turn would add four.
    proxies = "most => redspots.python._module._hiwire_num_refs() <= most"
    player.page.wait_for_function(proxies, arg=early["proxies"] + 2)
    assert late["nodes"] <= early["nodes"] + 3  # One left by each turn would add four.


def test_old_tables_are_freed_as_soon_as_they_are_left(regular):
    for deal in range(6):
        regular.open(f"game=ten&deal={deal}")
    count = "import gc; sum(type(thing).__name__ == 'Table' for thing in gc.get_objects())"
    assert regular.python(count) == 1


def test_a_catch_in_a_blind_game_leaps_to_its_player(regular):
    regular.open("game=train&rules=turns-20&deal=3&moves=4H,6S", speed="fast")
    before = regular.scores
    regular.play(2)  # the second tap on the packet takes the catch
    assert (regular.scores[0] > before[0], regular.agrees_with_the_engine()) == (True, True)
