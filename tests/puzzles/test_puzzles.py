import json
from collections import Counter
from datetime import date, timedelta
from functools import cache
from hashlib import sha256

import pytest

from game.cli.commands import main
from game.formats.record import read_record
from game.puzzles.chapters import CHAPTERS, chapter_of, next_unsolved, numbers_in
from game.puzzles.idea import idea, tempting
from game.puzzles.mode import show_solution
from game.puzzles.puzzle import SHIPPED, missed, number_of_the_day, read_puzzle, slip
from game.puzzles.solver import best_line, final_value, move_values
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import TenSolo
from game.site.sources import puzzle_lines
from game.storage import backup
from game.views import ending_of, heading_of
from tests.helpers import plain_results, random_game
from tests.markup import read
from tests.tab import Tab
from tools.puzzles import chance, find, greedy_moves, shape


@cache
def shipped():
    return [(puzzle, puzzle.start) for puzzle in map(read_puzzle, puzzle_lines())]


def play_out(tab, first=None):
    match = tab.match
    while not match.over:
        tab.commands.play(first or next(match.thoughts(match.turn)))
        first = None
    return match


def test_a_number_never_comes_to_mean_another_puzzle():
    assert sha256("".join(puzzle_lines()[:400]).encode()).hexdigest().startswith("9155bf9a403ba274")


@pytest.mark.parametrize("kind", [0, 1], ids=["solo", "jiezhugan"])
def test_each_has_one_first_move_and_greed_misses_at_least_half(kind):
    puzzles = shipped()[kind::2]
    always_missed = 0
    for puzzle, start in puzzles:
        game = puzzle.record.game
        found = move_values(game, start)
        if puzzle.number % 20 < 2:  # Trying everything is slow, so it checks the solver on a tenth.
            assert plain_results(game, start).items() >= found.items()
        works = {move.card[0] for move in found if found[move] >= puzzle.goal}
        assert puzzle.goal == (1 if kind else max(found.values())), puzzle.number
        assert len(works) == 1 <= len({move.card[0] for move in found}) - 2, puzzle.number
        assert found[tempting(puzzle)[0]] == tempting(puzzle)[1] < puzzle.goal
        always_missed += all(found[move] < puzzle.goal for move in greedy_moves(game, start))
    assert len({shape(p.record.game, start, start.turn) for p, start in puzzles}) == 200
    assert always_missed >= 100
    chances = [chance(p.record.game, start, start.turn, p.goal) for p, start in puzzles[::8]]
    assert chances == sorted(chances, reverse=True)


def test_each_idea_is_true_of_the_solution():
    met = Counter()
    for puzzle, start in shipped():
        game = puzzle.record.game
        (key, facts) = idea(puzzle)
        assert key.replace("plain", "mixed") == f"idea.{chapter_of(puzzle.number)}"
        line = best_line(game, start)
        won = {
            move.card: {c for e in step.events if e.card == move.card for c in e.cards}
            - {move.card}
            for move, step in line
            if step.events[0].seat == start.turn
        }
        card = facts["card"]
        other = facts.get("other")
        cards = set(facts.get("cards", ()))
        theirs = start.stock or start.hands[1 - start.turn]
        later = other != card and won.get(other) == cards != set()
        later = later and facts["count"] == game.worth((other, *cards))
        at_once = other in theirs and won[card] == cards and game.takes(tuple(cards), other)
        assert card == line[0][0].card
        values = plain_results(game, start) if key == "idea.plain" else {}
        starts = {move.card[0] for move in values if values[move] >= puzzle.goal}
        assert {
            "plain": starts == {card[0]},
            "rescue": at_once,
            "deny": at_once and facts["count"] == len(cards) + 1,
            "feed": later and not won[card] and card in cards,
            "await": later and cards <= set(start.stock),
            "order": later,
            "trap": later and card in cards and not any(c[0] == card[0] for c in theirs),
            "wait": later and 0 < len(game.takes(start.table, other)) < len(cards),
            "keep": later,
        }[key.removeprefix("idea.")], (puzzle.number, key)
        met[key] += 1
        first = line[0][0]
        red = card[1] in "HD"
        assert {  # What each chapter says that it teaches.
            "rescue": won[card] and at_once,
            "deny": won[card] and at_once,
            "await": other != first.card and cards <= set(start.stock),
            "keep": other != first.card and won.get(other),
            "trap": not won[card] and card in cards,
            "wait": other != first.card and game.takes(start.table, other or card),
            "feed": red and not won[card] and card in cards,
            "mixed": not any(
                game.takes((taken,), rival) for taken in won[card] for rival in theirs
            ),
        }[chapter_of(puzzle.number)], puzzle.number
    assert met["idea.plain"] < SHIPPED / 20


def test_the_generator_is_seeded():
    first, again = (find(TenSolo(1), {4: (1, 1)}) for _ in range(2))
    assert [p.record[1:] for p in first] == [p.record[1:] for p in again]
    assert len(first) == 2


def test_the_command_prints_whole_records(capsys):
    assert main(["puzzles"]) == 0
    printed = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [data["number"] for data in printed] == list(range(1, SHIPPED + 1))
    del printed[16]["deal"]
    assert read_record(printed[16]).replay()[-1].state == shipped()[16][1]


@pytest.mark.parametrize("number", [201, 202])
def test_only_the_players_own_solution_is_kept_and_it_counts_in_no_game(number):
    tab = Tab()
    other = Tab(seed=1)
    puzzle = tab.go(f"#/puzzle/{number}").mode.puzzle
    failed = play_out(tab, tempting(puzzle)[0])
    assert final_value(failed.game, failed.scores, puzzle.seat) == tempting(puzzle)[1]
    assert slip(failed.progress, failed.preset_moves) == len(puzzle.record.moves)
    tab.commands.run(show_solution)
    assert puzzle.reached_by(play_out(tab).progress)
    assert (tab.commands.undo(), tab.match.over) == (True, False)
    ending = ending_of(play_out(tab), tab.profile)
    assert (ending.verdict, ending.won, tab.profile.solved()) == ("Solution", False, set())
    tab.commands.replay()
    play_out(tab)
    backup.merge(other.profile, backup.export(tab.profile).encode())
    assert (other.profile.solved(), other.listed(), other.profile.log.read().results) == (
        {number},
        [],
        (),
    )


@pytest.mark.parametrize(
    ("address", "notice"),
    [
        ("#/puzzle/17。", None),
        ("#/Puzzle/１７?utm_source=x", None),
        ("#/puzzle/0", "error.puzzle"),
        ("#/puzzle/401", "error.puzzle"),
        ("#/puzzle/", "error.link_cut"),
        ("#/puzzle?game=ten&deal=1", "error.no_puzzle"),
    ],
)
def test_links(address, notice):
    tab = Tab()
    match = tab.go(address)
    assert (tab.screen.notice, match and match.mode.puzzle.number) == (
        notice,
        None if notice else 17,
    )


@pytest.mark.parametrize("game", [TenSolo(1), Jiezhugan(2)], ids=["solo", "jiezhugan"])
def test_a_missed_ending_opens_as_a_puzzle_and_one_that_was_found_is_not_offered(game):
    records = (random_game(game, deal) for deal in range(200))
    puzzle = next(card for record in records for card in missed(record, [0]) if card)
    tab = Tab()
    assert tab.go(puzzle.link()).mode.puzzle.goal == puzzle.goal
    assert puzzle.reached_by(play_out(tab).progress)
    later = [card for card in missed(tab.match.record, [0]) if card]
    assert (later, tab.profile.solved()) == ([], set())


def test_every_puzzle_has_its_day():
    days = (date(2027, 1, 1) + timedelta(ahead) for ahead in range(SHIPPED))
    assert set(map(number_of_the_day, days)) == set(range(1, SHIPPED + 1))


def test_next_goes_through_a_chapter_and_then_on_to_the_following_one():
    solved = set()
    order = [next_unsolved(set())]
    while len(order) < 400:
        solved.add(order[-1])
        order.append(next_unsolved(solved, order[-1]))
    assert order == [number for name in CHAPTERS for number in numbers_in(name)]


def test_puzzles_with_no_idea_have_a_chapter_that_claims_none():
    assert numbers_in("mixed") == [20, 40, 70, 150, 156, 208, 212, 216, 250]


def test_the_right_card_at_the_wrong_target_is_told_so():
    tab = Tab()
    tab.go("#/puzzle/1")
    told = read(ending_of(play_out(tab, Move("AD", "9S")), tab.profile).story).text
    assert "A♦ was right, but it should have taken 9♥" in told


def test_a_shipped_puzzle_is_titled_with_its_number():
    assert heading_of(Tab().go("#/puzzle/7")).title == "Puzzle 7"
