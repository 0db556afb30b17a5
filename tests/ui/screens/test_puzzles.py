import pytest
from playwright.sync_api import expect

from game.formats.links import write_link
from game.puzzles.chapters import next_unsolved
from game.puzzles.idea import tempting
from game.puzzles.puzzle import missed, read_puzzle
from game.puzzles.solver import best_line
from game.rules.ten import TenSolo
from game.site.sources import puzzle_lines
from tests.helpers import random_game


@pytest.mark.parametrize("number", [101, 102])
def test_a_wrong_try_the_solution_and_solving_it_by_hints_and_keys(regular, number):
    page = regular.page
    puzzle = read_puzzle(puzzle_lines()[number - 1])
    start = puzzle.start
    game = puzzle.record.game
    regular.go(f"#/puzzle/{number}?speed=instant")
    regular.wait("yours")
    expect(page.locator("#open-cards .card")).to_have_count(
        len(start.stock or start.hands[1 - start.turn])
    )
    regular.card(tempting(puzzle)[0].card).click()
    regular.wait("yours")
    regular.press("coach.hint")
    expect(page.locator("#message")).to_contain_text("can't be reached")
    regular.play()
    expect(page.locator("#idea")).to_contain_text("slipped away at your move 1")
    regular.press("puzzle.solution")
    expect(page.locator("#verdict")).to_have_text("Solution")
    assert regular.scores == list(game.scores(best_line(game, start)[-1][1].state))
    regular.wait("over")
    regular.press("replay")
    while regular.wait() == "yours":
        page.locator("[data-zone=hand] [data-card]").first.focus()
        page.keyboard.press("h")
        page.press("[data-hinted]", "Enter")
    expect(page.locator("#verdict")).to_have_text("Solved!")
    page.get_by_role("link", name="Next puzzle").click()
    expect(page.locator("#title")).to_have_text(f"Puzzle {next_unsolved({number}, number)}")
    regular.go("#/puzzles")
    expect(page.locator(".numbers [aria-label]")).to_have_text([str(number)])


def test_a_missed_ending_is_offered_and_back_returns_to_the_result(regular):
    records = (random_game(TenSolo(1), deal) for deal in range(99))
    record, puzzle = next((r, card) for r in records for card in missed(r, [0]) if card)
    regular.open(write_link(record, ["human"]).partition("?")[2])
    regular.press("result.more")
    regular.page.click("#missed a")
    regular.wait("yours")
    assert (regular.counter("goal"), set(regular.hand)) == (puzzle.goal, set(puzzle.start.hands[0]))
    regular.page.go_back()
    regular.wait("over")
    assert len(regular.moves) == 24


def test_puzzles_are_fetched_only_when_asked_for_and_a_failure_is_explained(player):
    asked = []
    player.page.route("**/puzzles.txt", lambda route: (asked.append(1), route.fulfill(body="")))
    player.open("game=ten")
    player.go("#/puzzles")
    assert (player.wait("menu"), asked) == ("menu", [])
    player.page.click("#kept .primary")
    expect(player.page.locator("#bad-link")).to_contain_text("couldn't be loaded")
    player.page.unroute("**/puzzles.txt")
    player.page.click("#kept .primary")
    player.wait("yours")


def test_a_puzzle_shows_no_odds_since_its_stock_is_open(regular):
    regular.press("options.show")
    regular.page.check("[name=odds]")
    for address, shown in (("#/play?game=ten-solo&deal=5", True), ("#/puzzle/101", False)):
        regular.go(address)
        regular.wait("yours")
        assert bool(regular.cards("[data-odds]")) == shown
    regular.more("options.show")
    regular.page.uncheck("[name=odds]")


def test_a_link_to_a_chapter_shows_it(regular):
    regular.go("#/puzzles/trap")
    expect(regular.page.locator(".chapter[aria-current] h2")).to_be_in_viewport()
