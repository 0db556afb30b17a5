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
    expect(regular.page.locator("#verdict")).to_have_text("Good!")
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
    before = regular.card("3H").bounding_box()
    regular.card("3H").drag_to(regular.page.locator(HAND).last)
    regular.still()
    assert (regular.moves, regular.card("3H").bounding_box()) == ((), before)


def test_a_chain_lands_flashes_and_leaves_link_by_link(regular):
    row = ["KS", "QS", "JS", "TS", "9S", "8S", "6S", "5S", "7S", "2H", "7D", "4C"]
    deck = "".join(deck_with({0: "4H", **dict(enumerate(row, 40))}))
    regular.open(f"game=jiezhugan&rules=starter&players=human,easy&deck={deck}", speed="fast")
    assert regular.card("4H").get_attribute("data-gold") == "+5"
    assert regular.card("AS").get_attribute("data-gold") is None
    regular.page.evaluate("""() => {
      window.flashes = new Set();
      new MutationObserver(() => {
        const lit = [...document.querySelectorAll("[data-zone=table] [data-taken]")];
        if (lit.length) flashes.add(lit.map((node) => node.dataset.card).join());
      }).observe(document.body, { subtree: true, attributeFilter: ["data-taken"] });
    }""")
    regular.card("4H").click()
    regular.wait()
    assert regular.page.evaluate("[...flashes]")[:2] == ["4C,4H", "7S,2H,7D"]


def test_the_computer_leads_and_no_hidden_card_is_in_the_page(regular):
    regular.open("game=jiezhugan&deal=3")
    assert (len(regular.table), len(regular.hand), regular.counter("in_hands")) == (1, 26, 51)
    html = regular.page.inner_html("#game")
    assert {card for card in DECK if f'{card}"' in html} == {*regular.hand, *regular.table}
    regular.play()
    assert sum(map(regular.counter, ("won", "lost", "drawn"))) == 1


def test_two_people_play_a_series_behind_the_curtain(regular):
    page, name = regular.page, "<i>Nai & Nai"
    page.click("[data-action='setup.show'][data-arg=ten]")
    page.select_option("#kind-1", "human")
    page.fill("#name-1", name)
    page.select_option("#first", "1")
    page.select_option("#length", "2")
    regular.press("setup.start")
    regular.more("options.show")
    page.select_option("[name=speed]", "instant")
    page.keyboard.press("Escape")
    for leader, button in ((name, "Next game"), ("Player 1", "Play again")):
        expect(page.locator("#curtain b")).to_have_text(f"Pass to {leader}")
        for _ in range(24):
            page.wait_for_selector("[data-action=lift]")
            assert regular.hand == []
            page.dispatch_event("#curtain", "click")
            regular.wait("yours")
            page.locator(HAND).first.dispatch_event("click")
        regular.wait("over")
        tally = page.inner_text("#result table")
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
    player.page.click("#invitation")
    advice = []
    while player.wait() == "yours":
        advice.append(player.page.inner_text("#message strong"))
        player.page.click("[data-hinted]")
    assert ["makes ten" in advice[0], "own rank" in advice[1], "steals" in advice[2]] == [True] * 3
    assert player.page.evaluate("Object.keys(localStorage)") == []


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
    page.click("[data-zone=hand]", position={"x": 8, "y": 8})
    regular.wait("yours")
    assert regular.table == [regular.record.deck[0]]
    regular.press("auto")
    regular.wait("over")
    assert regular.agrees_with_the_engine()
    assert regular.record.game.rules == ("turns-80",)
    assert sum(map(regular.counter, ("won", "lost", "drawn"))) == 1
