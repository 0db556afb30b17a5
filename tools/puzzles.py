"""Finds the puzzles in assets/puzzles.jsonl, among the endings of carelessly played games.

A number must never come to mean another puzzle, so a new set has to be added after the last.
"""

import json
from collections import Counter
from collections.abc import Hashable, Iterator
from itertools import count
from random import Random
from statistics import fmean
from typing import NamedTuple

from game.formats.record import numbered
from game.players.greedy import merit
from game.players.levels import medium
from game.puzzles.puzzle import Puzzle, goal_of
from game.puzzles.solver import best_move, final_value, move_values
from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.state import State
from game.rules.ten import TenSolo
from game.site.sources import ASSETS

FIRST_DEAL = 2 * 10**9  # clear of the deals that the page draws
# By cards in hand: how many in which greedy play may find the first move, and in which it can't.
WANTED: dict[Game, dict[int, tuple[int, int]]] = {
    TenSolo(1): {3: (20, 20), 4: (15, 35), 5: (15, 40), 6: (10, 45)},
    Jiezhugan(2): {3: (20, 15), 4: (15, 40), 5: (15, 50), 6: (10, 35)},
}
GREEDY = 0.7  # how often the player who measures difficulty takes Hard's move, and not any card


class Found(NamedTuple):
    chance: float
    puzzle: Puzzle


def greedy_moves(game: Game, state: State) -> list[Move]:
    moves = game.view(state, state.turn or 0).moves
    merits = {move: merit(game, move.card, moves[move]) for move in moves if not move.target}
    return [move for move in merits if merits[move] == max(merits.values())]


def chance(game: Game, state: State, seat: int, goal: int) -> float:
    """That a mostly greedy player, who never aims at a table card, solves it from here."""
    if state.turn is None:
        return final_value(game, game.scores(state), seat) >= goal
    if state.turn != seat:
        return chance(game, game.play(state, best_move(game, state)).state, seat, goal)
    chances = {
        move: chance(game, game.play(state, move).state, seat, goal) if reached >= goal else 0
        for move, reached in move_values(game, state).items()
        if not move.target
    }
    greedy = fmean(chances[move] for move in greedy_moves(game, state))
    return GREEDY * greedy + (1 - GREEDY) * fmean(chances.values())


def shape(game: Game, state: State, seat: int) -> Hashable:
    """The same for endings that differ only in which ranks and suits fill each role."""
    places = (state.hands[seat], state.hands[seat - 1], state.table, state.stock)
    groups = [list(map(game.pairing_group, cards)) for cards in places]
    live = {*groups[0], *groups[1]}
    row = [group for group in groups[2] if group in live] if game.seats == 2 else []

    def role(group: int) -> tuple[object, ...]:
        order = [index for index, other in enumerate(row + groups[3]) if other == group]
        return (*(cards.count(group) for cards in groups), *order)

    return tuple(sorted(map(role, live)))


def endings(game: Game, deal: int) -> Iterator[tuple[Puzzle, State]]:
    record = numbered(game, deal)
    random = Random(deal)
    state = game.deal(record.deck).state
    while (seat := state.turn) is not None:
        yield Puzzle(record, 0), state
        move = medium(game, game.view(state, seat), random)
        record = record._replace(moves=(*record.moves, move))
        state = game.play(state, move).state


def find(game: Game, wanted: dict[int, tuple[int, int]]) -> list[Puzzle]:
    """Easiest first. No two come from one deal, or have one shape."""
    left = Counter({(n, hard): wanted[n][hard] for n in wanted for hard in (False, True)})
    found: dict[Hashable, Found] = {}
    for deal in count(FIRST_DEAL):
        if not left.total():
            break
        for puzzle, state in endings(game, deal):
            seat = state.turn or 0
            size = len(state.hands[seat])
            if not (left[size, False] or left[size, True]) or not (goal := goal_of(game, state)):
                continue
            works = {move.card for move, got in move_values(game, state).items() if got >= goal}
            hard = not any(move.card in works for move in greedy_moves(game, state))
            form = shape(game, state, seat)
            # Suits tell two cards of a rank apart only in solo.
            if form in found or not left[size, hard] or (game.seats == 1 and len(works) > 1):
                continue
            if odds := chance(game, state, seat, goal):
                found[form] = Found(odds, puzzle._replace(goal=goal))
                left[size, hard] -= 1
                break
    return [
        puzzle_found.puzzle
        for puzzle_found in sorted(found.values(), key=lambda found: -found.chance)
    ]


def line(number: int, puzzle: Puzzle) -> str:
    record = puzzle.record.to_data()
    data = {name: record[name] for name in ("game", "deal", "moves")}
    return json.dumps({"number": number, "goal": puzzle.goal} | data, separators=(",", ":")) + "\n"


if __name__ == "__main__":
    in_turn = (
        puzzle for pair in zip(*map(find, WANTED, WANTED.values()), strict=True) for puzzle in pair
    )
    (ASSETS / "puzzles.jsonl").write_text("".join(map(line, count(1), in_turn)))
