"""Advice from Expert's values: which move to hint at, and what each move of a game cost."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from math import fsum
from typing import Literal, NamedTuple

from game.players.expert import Values, best, judge
from game.players.expert.jiezhugan import search
from game.players.hints import NOTICEABLE
from game.players.levels import seeded_random
from game.rules.cards import Card
from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.view import View

# As the arena measures it: Expert's mean score in solo, and at a table its margin over the target.
USUAL = {1: 230, 2: 6, 3: 4, 4: 3}
SOLVED_FROM = 7  # cards in hand, in Jiezhugan for two
COSTLY = 3


def is_solved(game: Game, view: View) -> bool:
    """Whether the values are exact, against the best defence."""
    return isinstance(game, Jiezhugan) and game.seats == 2 and len(view.hand) <= SOLVED_FROM


def appraise(game: Game, view: View) -> Iterator[Values]:
    if isinstance(game, Jiezhugan) and is_solved(game, view):
        return search.solve(game, view)
    return judge(game, view, seeded_random(view, seed=0))


def standing(game: Game, view: View) -> int:
    """Return the seat's points; or in a row game, its lead over the best of the others."""
    others = list(view.scores)
    mine = others.pop(view.seat)
    return mine if game.unit == "points" else mine - max(others)


class Decision(NamedTuple):
    """One move, judged by what its seat could know then."""

    moves: int  # made before it
    played: Move
    better: Move
    expected: float  # the result to expect from the best move
    cost: float
    exact: bool

    @property
    def rating(self) -> Literal["best", "slip", "costly"]:
        return "best" if self.cost < NOTICEABLE else "slip" if self.cost < COSTLY else "costly"


def decision(game: Game, view: View, played: Move, values: Values) -> Decision:
    def outcome(move: Move) -> tuple[Card, int]:
        return move.card, game.gain((move.card, *view.moves[move]))

    value = next(values[move] for move in values if outcome(move) == outcome(played))
    better = best(game, view, values)
    cost = max(values[better] - value, 0)
    expected = standing(game, view) + values[better]
    return Decision(view.turns, played, better, expected, cost, is_solved(game, view))


def mistakes(decisions: list[Decision]) -> list[Decision]:
    """Return the costly moves, the worst first. A chance passed up turn after turn is one."""
    runs = groupby(
        decisions, lambda decision: decision.cost >= NOTICEABLE and decision.better.card[0]
    )
    worst = (max(run, key=lambda decision: decision.cost) for missed, run in runs if missed)
    return sorted(worst, key=lambda decision: -decision.cost)


def judge_moves(game: Game, turns: Iterable[tuple[View, Move]]) -> list[Decision]:
    """Judge one seat's moves in one go, where no page has to be kept moving."""
    return [decision(game, view, move, [*appraise(game, view)][-1]) for view, move in turns]


def points_dropped(decisions: list[Decision]) -> float:
    """Return what the moves cost in all, to a tenth of a point."""
    return round(fsum(decision.cost for decision in decisions), 1)


class Account(NamedTuple):
    """Where a score in Chinese Ten came from. The parts add up to it."""

    usual: int  # what Expert expects before seeing the deal
    deal: int
    luck: int  # the flips, and what the other seats did
    play: int


def account(game: Game, decisions: list[Decision], end: View) -> Account:
    usual = USUAL[game.seats] + game.goals().get("target", 0)
    deal = round(decisions[0].expected - usual)
    play = -round(sum(d.cost for d in decisions))
    return Account(usual, deal, standing(game, end) - usual - deal - play, play)
