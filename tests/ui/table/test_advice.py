"""Expert in the browser, hints, aids and the review."""

import json
import re

from playwright.sync_api import expect

from game.cli.commands import grade
from game.cups.commands import next_deal
from game.players.levels import suggest
from tests.tab import CUP, Tab, enters
from tools.browser import HAND


def test_expert_makes_the_same_moves_in_the_browser(regular):
    for game, turns in (("ten", 12), ("jiezhugan", 3), ("jiezhugan&seats=3", 2)):
        players = "human,expert" + ",expert" * ("3" in game)
        regular.open(f"game={game}&deal=1&players={players}")
        regular.play(turns)
        match = Tab().visit(f"game={game}&deal=1&players={players}")
        for move in regular.record.moves:
            assert not match.turn or move == [*match.thoughts(match.turn)][-1]
            match.play(move)


def test_a_slow_device_settles_for_the_best_advice_so_far(regular):
    endless = """
from itertools import count
from game.ui import pace
seconds, real_clock = count(), pace.monotonic
pace.monotonic = lambda: next(seconds)
try:
    best = await pace.Pace().think(count())
finally:
    pace.monotonic = real_clock
best
"""
    steps = regular.python(endless)
    assert 1 <= steps <= 4


def test_a_slow_device_finishes_the_search_for_par(regular):
    slowly = """
from itertools import count
from game.formats.record import numbered
from game.match.match import Match
from game.match.progress import Progress
from game.players import coach
from game.rules.ten import TenSolo
from game.ui import coaching, pace
seconds, real = count(), (pace.monotonic, coach.appraise)
pace.monotonic = lambda: next(seconds)
coach.appraise = lambda game, view: ({"a move": estimate} for estimate in range(201))
try:
    par = await coaching.par(Match("", Progress.of(numbered(TenSolo(1), 77)), ()), pace.Pace())
finally:
    pace.monotonic, coach.appraise = real
par
"""
    assert regular.python(slowly) == 200


def test_leaving_stops_the_thinking(regular):
    regular.open("game=jiezhugan&deal=1&players=expert,expert", "busy")
    name = f"match:{regular.match_id}"
    regular.home()
    made = regular.stored(name)["moves"]
    regular.open("game=ten&deal=2")
    regular.play(3)
    assert regular.stored(name)["moves"] == made
    assert len(made) < 52


def test_a_hint_gives_a_card_and_a_reason_and_costs_the_best(regular):
    page = regular.page
    regular.open("game=ten-solo&deal=5")
    page.locator(HAND).first.focus()
    page.keyboard.press("h")
    card = page.get_attribute("[data-hinted]", "data-card")
    record = regular.record
    assert (
        card
        == suggest("expert", record.game, record.game.view(record.replay()[0].state, 0), 0).card
    )
    expect(page.locator("#message")).to_contain_text(re.compile("unseen|against|keep"))
    regular.play()
    assert regular.counter("best") == 0
    regular.press("result.more")
    regular.press("review.start")
    expect(page.locator("#par")).to_have_text(re.compile(r"Par 2\d\d"), timeout=30_000)


def test_the_aids(regular):
    regular.open("game=ten&deal=5")
    regular.more("options.show")
    regular.page.check("[name=odds]")
    regular.press("close")
    expect(regular.page.locator("[data-odds$='/36']")).to_have_count(4)
    regular.more("coach.unseen")
    expect(regular.page.locator("#sheet .corner")).to_have_count(36)
    regular.press("close")
    regular.more("options.show")
    regular.page.uncheck("[name=odds]")
    expect(regular.page.locator("[data-odds]")).to_have_count(0)


def test_a_review_can_be_cancelled_stepped_through_and_played_on_from(regular):
    page = regular.page
    regular.open("game=jiezhugan&deal=5")
    regular.play()
    regular.press("result.more")
    regular.press("review.start")
    page.get_by_role("button", name="Cancel").click()
    expect(page.locator("#sheet")).to_be_hidden()

    regular.open("game=ten&deal=6")
    regular.play()
    moves = regular.moves
    regular.press("result.more")
    regular.press("review.start")
    expect(page.locator("#sheet tr").last).to_have_text(
        f"Final score{regular.scores[0]}", timeout=30_000
    )
    regular.still()
    place = page.locator("#steps").bounding_box()
    for _ in moves:
        page.dispatch_event("[data-action='review.step'][data-arg='-1']", "click")
    page.locator("#sheet tr").last.scroll_into_view_if_needed()
    for name, number in (("Earlier", 1), ("Later", 2), ("Later", 3), ("Earlier", 2)):
        page.get_by_role("button", name=name).click()
        expect(page.locator("#step p")).to_contain_text(f"Move {number}:")
        expect(page.locator("#step p")).to_be_in_viewport()
        assert page.locator("#steps").bounding_box() == place
    page.locator("[data-action='review.jump']").first.click()
    number = int(re.search(r"Move (\d+): .* about \d", page.text_content("#step"))[1])
    regular.press("review.retry")
    regular.wait("yours")
    assert regular.moves == moves[: 2 * (number - 1)]


def test_a_sheet_opened_while_cards_fly_speaks_of_the_game(regular):
    regular.open("game=ten-solo&deal=5", speed="slow")
    regular.page.evaluate("""() => {
      document.querySelector("[data-card=AS]").click();
      for (const action of ["sheets.more", "sheets.log", "coach.unseen"])
        document.querySelector(`[data-action='${action}']`).click();
    }""")
    assert regular.page.locator("#sheet .corner").count() == 23


def test_a_game_is_graded_as_the_command_grades_it_even_if_the_player_goes_straight_on(regular):
    page = regular.page
    regular.open("game=ten-solo&deal=8")
    regular.play()
    dropped = grade(regular.record)["dropped"][0]
    expect(page.locator("[data-dropped]")).to_have_attribute("data-dropped", str(dropped))
    regular.open("game=ten&deal=9")
    regular.play()
    page.dispatch_event("[data-action=again]", "click")
    graded = "() => JSON.parse(localStorage['redspots:v1:figures']).grades.length === 2"
    page.wait_for_function(graded)
    regular.home()
    expect(page.locator("#own-rank")).to_contain_text("Rank in 8 games")


def test_the_front_page_gets_the_rank_of_a_game_that_was_left_before_its_grade(regular):
    regular.open("game=ten-solo&deal=11")
    regular.play()
    regular.home()
    expect(regular.page.locator("#own-rank")).to_contain_text("Rank in 9 games", timeout=30_000)


def test_a_cups_deal_is_graded_at_the_next_visit_if_the_page_was_closed(player):
    tab, _ = enters(CUP, 1, seed=1)
    dropped = grade(tab.match.record)["dropped"][0]
    tab.commands.run(next_deal)
    player.page.add_init_script(f"Object.assign(localStorage, {json.dumps(tab.storage)})")
    player.home()
    expect(player.page.locator("#own-rank")).to_contain_text("Rank in 9 games", timeout=30_000)
    assert [game["dropped"] for game in player.stored("figures")["grades"]] == [dropped]


def test_the_tenth_game_brings_a_rank_and_says_so(player):
    tab = Tab()
    for deal in range(9):
        match = tab.start(f"game=ten&seats=4&deal={deal}")
        tab.profile.log.set_dropped(match.flags.result, 3)
    tab.store.remove("ungraded")
    player.page.add_init_script(f"Object.assign(localStorage, {json.dumps(tab.storage)})")
    player.open("game=ten&seats=4&deal=9")
    player.play()
    expect(player.page.locator("#result .promotion")).to_contain_text("New rank:", timeout=30_000)
