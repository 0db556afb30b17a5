"""Playing each game, as the page's selectors promise."""

import pytest
from playwright.sync_api import expect

from game.rules.cards import DECK
from game.site.sources import ROOT
from tests.helpers import cases, deck_with
from tests.ui.driver import link_to
from tools.browser import HAND, hosted

CHOICE = "game=ten-solo&deck=" + "".join(
    deck_with({0: "3H", 24: "7S", 25: "7D", 26: "KH", 27: "QS", 28: "KS"})
)


def test_known_games_show_their_results(regular):
    for case in cases():
        assert regular.open(link_to(case)) == ("over" if case["expect"]["over"] else "yours")
        assert regular.scores == case["expect"]["scores"]
        assert regular.table == case["expect"]["table"].split()


def test_solo_counts_and_tells_each_turn(regular):
    regular.open(CHOICE)
    assert regular.counter("left") == 52
    regular.card("3H").click()
    regular.wait()
    assert [regular.counter(name) for name in ("score", "left", "red", "stolen")] == [10, 48, 2, 2]
    told = "You took 7♦ with 3♥ for 10. The flip K♠ stole K♥ for 10."
    assert regular.page.text_content("#message") == told


def test_the_best_score_is_kept(regular):
    regular.open("game=ten-solo&deal=5")
    regular.play()
    assert regular.counter("best") == regular.scores[0] == 187
    expect(regular.page.locator("#verdict")).to_have_text("Nicely done!")
    regular.press("again")
    regular.wait("yours")
    assert (regular.counter("best"), len(regular.hand)) == (187, 24)


@pytest.mark.parametrize("how", ["tap", "drag"])
def test_another_capture_can_be_chosen(regular, how):
    regular.open(CHOICE)
    regular.card("3H").hover()
    assert regular.cards("[data-wanted]") == ["7D"]
    if how == "tap":
        regular.card("7S").click()
        regular.card("3H").click()
    else:
        regular.card("3H").drag_to(regular.card("7S"))
    regular.wait()
    assert regular.moves == ("3Hx7S",)


def test_a_card_dragged_back_to_the_hand_is_not_played(regular):
    regular.open(CHOICE)
    regular.still()
    before = regular.card("3H").bounding_box()
    regular.card("3H").drag_to(regular.page.locator(HAND).last)
    regular.still()
    assert (regular.moves, regular.card("3H").bounding_box()) == ((), before)


def test_a_chain_keeps_its_cards_and_shows_and_names_each_pair(regular):
    page = regular.page
    regular.open(
        "game=jiezhugan&deal=712136203&rules=starter&players=easy,human&moves=3S", speed="fast"
    )
    assert regular.card("2C").get_attribute("data-takes") == "13"
    page.evaluate("""() => {
      window.steps = [];
      const cards = (mark) =>
        [...document.querySelectorAll(`[data-card][${mark}]`)].map((node) => node.dataset.card);
      new MutationObserver(() => {
        const told = document.getElementById("message").textContent;
        if (cards("data-pair").length) steps.push([cards("data-pair"), cards("data-taken"), told]);
      }).observe(document.body, { subtree: true, attributeFilter: ["data-pair"] });
    }""")
    regular.card("2C").click()
    regular.wait()
    links = regular.record.replay()[2].events[1:]
    lit = set()
    assert len(links) > 1
    for link, (pair, taken, told) in zip(links, page.evaluate("steps"), strict=False):
        lit |= set(link.cards)
        assert (tuple(pair), set(taken)) == (link.pair, lit)
        assert told.count(pair[0][0].replace("T", "10")) >= 2
    assert len(page.evaluate("steps")) >= len(links)


@pytest.mark.parametrize("game", ["ten-solo", "ten", "jiezhugan"])
def test_exactly_the_cards_that_would_capture_are_marked(regular, game):
    regular.open(f"game={game}&deal=3")
    counts = []
    for _ in range(6):
        record = regular.record
        table = record.replay()[-1].state.table
        able = [card for card in regular.hand if record.game.takes(table, card)]
        assert regular.cards("[data-zone=hand] [data-takes]") == able
        counts.append(len(able))
        regular.play(1)
    assert max(counts) > 0


def test_the_marks_can_be_turned_off(regular):
    regular.open(CHOICE)
    regular.more("options.show")
    for choice, count in (("off", 0), ("on", 1)):
        regular.page.set_checked("[name=marks]", choice == "on")
        regular.wait("yours")
        assert regular.cards("[data-takes]").count("3H") == count


def test_a_big_capture_looks_sounds_and_feels_bigger_than_an_empty_one(device):
    player = device()
    player.page.add_init_script("""window.effects = [];
      navigator.vibrate = () => effects.push("buzz");
      for (const [kind, name] of [[OscillatorNode, "note"], [AudioBufferSourceNode, "rustle"]]) {
        const { start } = kind.prototype;
        kind.prototype.start = function (at) { effects.push(name); start.call(this, at); };
      }
      new MutationObserver((all) => all.forEach(({ addedNodes }) => addedNodes.forEach(
        (node) => node.className === "spark" && effects.push("spark"),
      ))).observe(document, { subtree: true, childList: true });""")
    deck = deck_with(
        {
            0: "KS",
            1: "9H",
            2: "QS",
            24: "KC",
            25: "AC",
            26: "JS",
            27: "TS",
            28: "2S",
            29: "3S",
            30: "4S",
        }
    )
    player.open(f"game=ten-solo&deck={''.join(deck)}", speed="fast")
    seen = {}
    for card in ("QS", "KS", "9H"):  # the first click lets sound begin
        player.page.evaluate("effects.length = 0")
        player.card(card).click()
        player.wait("yours")
        seen[card] = set(player.page.evaluate("effects"))
    assert (seen["KS"], seen["9H"]) == ({"rustle"}, {"rustle", "note", "spark", "buzz"})


def test_the_computer_leads_and_no_hidden_card_is_in_the_page(regular):
    regular.open("game=jiezhugan&deal=3")
    assert (len(regular.table), len(regular.hand), regular.counter("in_hands")) == (1, 26, 51)
    html = regular.page.inner_html("#game")
    assert {card for card in DECK if f'{card}"' in html} == {*regular.hand, *regular.table}
    regular.play()
    assert sum(map(regular.counter, ("won", "lost", "drawn"))) == 1


def test_two_people_play_a_series_behind_the_curtain(regular):
    page = regular.page
    name = "<i>Nai & Nai"
    regular.set_table("human", "human", names=["", name])
    page.click("#first-1")
    page.click("#setup summary")
    page.select_option("#length", "2")
    regular.press("setup.start")
    regular.more("options.show")
    page.select_option("[name=speed]", "instant")
    page.keyboard.press("Escape")
    for leader, button in ((name, "Next game"), ("the Tiger", "New series")):
        expect(page.locator("#curtain b")).to_have_text(f"Pass to {leader}")
        for _ in range(24):
            page.wait_for_selector("[data-action=lift]")
            assert regular.hand == []
            page.dispatch_event("[data-action=lift]", "click")
            regular.wait("yours")
            page.locator(HAND).first.dispatch_event("click")
        regular.wait("over")
        tally = page.inner_text("#game")
        page.get_by_role("button", name=button).click()
    assert name in tally
    assert "champion" in tally


def test_the_four_that_the_dealer_takes_are_explained(regular):
    deck = "".join(deck_with({24: "KS", 25: "KH", 26: "KD", 27: "KC"}))
    regular.open(f"game=ten&deck={deck}", speed="fast")
    assert (regular.scores, regular.table) == ([0, 20], [])
    expect(regular.page.locator("#message")).to_contain_text("four of a kind")


def test_the_guided_game_teaches_and_is_not_counted(player):
    player.page.goto(player.url)
    player.page.click("#learn")
    player.wait("yours")
    player.go("#/learn?speed=instant")
    player.wait("yours")
    player.page.dispatch_event("[data-action=undo]", "click")
    assert len(player.hand) == 5
    expect(player.page.locator("#message")).to_contain_text("steals what it pairs with")
    advice = []
    while player.wait() == "yours":
        advice.append(player.page.inner_text("#message strong"))
        player.page.click("[data-hinted]")
    assert ["makes ten" in advice[0], "its twin" in advice[1]] == [True] * 2
    assert player.page.evaluate("Object.keys(localStorage)") == []
    player.page.get_by_role("link", name="Learn Jiezhugan").click()
    expect(player.page.locator("#message")).to_contain_text("collects its twin")


def test_an_unbuilt_checkout_says_which_command_to_run(browser):
    with hosted(ROOT) as address, browser.new_page() as page:
        page.goto(address)
        expect(page.get_by_text("python3 -m game serve")).to_be_in_viewport()


def test_the_blind_game_by_one_big_tap_and_then_by_itself(regular):
    page = regular.page
    regular.open("game=train&players=human,human")
    assert (regular.hand, regular.scores) == (["??"], [26, 26])
    assert not [card for card in DECK if f'{card}"' in page.inner_html("#game")]
    expect(page.locator("[data-action='coach.hint']")).to_be_hidden()
    first = regular.card("??").bounding_box()
    regular.card("??").click()
    regular.wait("yours")
    assert regular.card("??").bounding_box()["x"] > first["x"] + first["width"]
    assert regular.table == [regular.record.deck[0]]
    regular.press("auto")
    regular.wait("over")
    assert regular.agrees_with_the_engine()
    assert regular.record.game.rules == ("turns-40",)
    assert sum(map(regular.counter, ("won", "lost", "drawn"))) == 1


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_flip_is_held_up_and_shows_what_it_takes(regular, motion):
    regular.page.emulate_media(reduced_motion=motion)
    regular.open(CHOICE, speed="fast")
    regular.page.evaluate("""() => {
      window.held = [];
      window.watcher?.disconnect();
      window.watcher = new MutationObserver(() => {
        const face = document.querySelector("#flip use")?.getAttribute("href");
        if (face) held.push([face, document.querySelector("[data-wanted]")?.dataset.card]);
      });
      watcher.observe(flight, { childList: true });
    }""")
    regular.card("3H").dispatch_event("click")
    regular.wait()
    back = [["#back", None]] * (motion != "reduce")
    assert regular.page.evaluate("held") == [*back, ["#face-KS", "KH"]]
