"""What makes an ending a puzzle, and the list of those that ship."""

import json
from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from game.formats.links import write_link
from game.formats.record import Record, read_record
from game.formats.seating import HUMAN
from game.match.progress import Progress
from game.puzzles.solver import final_value, move_values
from game.rules.cards import Card, Cards
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.state import State
from game.rules.ten import TenSolo
from game.rules.view import View

SHIPPED = 400
FEWEST_RANKS = 3
MOST_CARDS = 6  # in the hand
MOST_AT_ONCE = 10  # in all hands: an ending that can be solved within a frame
DAILY_STRIDE = 149  # shares no factor with SHIPPED, so every puzzle has its day


class Puzzle(NamedTuple):
    record: Record  # up to the player's first move
    goal: int  # the least final value that solves it
    number: int = 0  # none for one from a player's own game

    @property
    def start(self) -> State:
        return self.record.replay()[-1].state

    @property
    def seat(self) -> int:
        return self.start.turn or 0

    @property
    def kinds(self) -> list[str]:
        return [HUMAN if seat == self.seat else "expert" for seat in range(self.record.game.seats)]

    def link(self, speed: str | None = None) -> str:
        if self.number:
            return f"#/puzzle/{self.number}" + (f"?speed={speed}" if speed else "")
        return write_link(self.record, self.kinds, speed, route="puzzle")

    def reached_by(self, progress: Progress) -> bool:
        over = progress.turn() is None
        return over and final_value(self.record.game, progress.scores(), self.seat) >= self.goal


def has_puzzles(game: Game) -> bool:
    return isinstance(game, TenSolo) or (isinstance(game, Jiezhugan) and game.seats == 2)


def goal_of(game: Game, state: State) -> int | None:
    """Return the position's goal as a puzzle.

    None unless one rank alone, out of three or more, can begin a solution.
    """
    hand = () if state.turn is None else state.hands[state.turn]
    if not has_puzzles(game) or len(hand) > MOST_CARDS or len({c[0] for c in hand}) < FEWEST_RANKS:
        return None
    found = move_values(game, state)
    goal = max(found.values()) if game.seats == 1 else 1
    return goal if len({move.card[0] for move in found if found[move] >= goal}) == 1 else None


def missed(record: Record, seats: list[int]) -> Iterator[Puzzle | None]:
    """Return, in steps, a finished game's first puzzle that one of these seats began wrongly."""
    yield None
    game = record.game
    states = [step.state for step in record.replay()]
    scores = game.scores(states[-1])
    for made, (state, move) in enumerate(zip(states, record.moves, strict=False)):
        seat = state.turn or 0
        if seat not in seats or sum(map(len, state.hands)) > MOST_AT_ONCE:
            continue
        yield None
        goal = goal_of(game, state)
        if (
            goal
            and move_values(game, state)[move] < goal
            and final_value(game, scores, seat) < goal
        ):
            yield Puzzle(record.up_to(made), goal)
            return


def slip(progress: Progress, start: int) -> int | None:
    """Return how many moves came before the one that put a puzzle's goal out of reach."""
    game = progress.record.game
    states = [step.state for step in progress.steps]
    goal = goal_of(game, states[start]) or 0
    for made, move in enumerate(progress.record.moves[start:], start):
        if states[made].turn == states[start].turn and move_values(game, states[made])[move] < goal:
            return made
    return None


def right_target(progress: Progress, start: int, moves: int) -> Card | None:
    """Return what the card of a slip should have taken, if that would have kept the goal."""
    game = progress.record.game
    state = progress.steps[moves].state
    goal = goal_of(game, progress.steps[start].state) or 0
    card = progress.record.moves[moves].card
    for move, value in move_values(game, state).items():
        if move.card == card and value >= goal:
            return game.takes(state.table, *move)[0]
    return None


def open_cards(record: Record, view: View) -> Cards:
    """Return what a game would hide: the stock from its top, or the other hand."""
    return record.deck[len(record.deck) - view.stock_size :] if record.game.flips else view.unseen()


def read_puzzle(line: str) -> Puzzle:
    """Return the puzzle on a line of assets/puzzles.jsonl."""
    data = json.loads(line)
    return Puzzle(read_record(data), data["goal"], data["number"])


def puzzle_at(record: Record | None) -> Puzzle:
    goal = record and goal_of(record.game, record.replay()[-1].state)
    if not (record and goal):
        raise Malformed("error.no_puzzle")
    return Puzzle(record, goal)


def read_number(text: str) -> int:
    if not (text.isascii() and text.isdecimal() and len(text) < 9 and 1 <= int(text) <= SHIPPED):
        raise Malformed("error.puzzle", number=excerpt(text), limit=SHIPPED)
    return int(text)


def number_of_the_day(day: date) -> int:
    return day.toordinal() * DAILY_STRIDE % SHIPPED + 1
