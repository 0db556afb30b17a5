"""Exact answers. A value is the final score in solo, and the final lead in Jiezhugan."""

from collections import deque

from game.players.expert import best
from game.players.expert.jiezhugan import search
from game.rules.cards import Card, Cards, in_order, without
from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.state import State, Step
from game.rules.ten import TenSolo


def final_value(game: Game, scores: tuple[int, ...], seat: int) -> int:
    return scores[seat] - (scores[1 - seat] if game.seats == 2 else 0)


def move_values(game: Game, state: State) -> dict[Move, int]:
    """Return what each move is worth to the seat that makes it, with the best play after it."""
    view = game.view(state, state.turn or 0)
    so_far = final_value(game, view.scores, view.seat)
    if isinstance(game, Jiezhugan):
        leads = deque(search.solve(game, view), maxlen=1)[0]
        return {move: so_far + round(lead) for move, lead in leads.items()}
    assert isinstance(game, TenSolo)
    solo = _Solo(game, state.stock)
    return {
        move: so_far + solo.after(view.hand, view.table, move.card, taken)
        for move, taken in view.moves.items()
    }


def best_move(game: Game, state: State) -> Move:
    values: dict[Move, float] = dict(move_values(game, state))
    return best(game, game.view(state, state.turn or 0), values)


def best_line(game: Game, state: State, first: Move | None = None) -> list[tuple[Move, Step]]:
    """Return both sides' moves to the end."""
    line: list[tuple[Move, Step]] = []
    while state.turn is not None:
        move = first if first and not line else best_move(game, state)
        line.append((move, step := game.play(state, move)))
        state = step.state
    return line


class _Solo:
    """The points still to come, knowing the stock."""

    def __init__(self, game: TenSolo, stock: Cards) -> None:
        self._game = game
        self._stock = stock
        self._solved: dict[tuple[Cards, Cards], int] = {}

    def after(self, hand: Cards, table: Cards, card: Card, taken: Cards) -> int:
        game = self._game
        flip = self._stock[-len(hand)]
        table = without(table, taken) if taken else (*table, card)
        stolen = game.takes(table, flip)
        table = without(table, stolen) if stolen else (*table, flip)
        points = game.worth((card, *taken)) if taken else 0
        return points + self._best(without(hand, (card,)), in_order(table))

    def _best(self, hand: Cards, table: Cards) -> int:
        if hand and (hand, table) not in self._solved:
            game = self._game
            self._solved[hand, table] = max(
                self.after(hand, table, card, game.takes(table, card, target))
                for card in hand
                for target in (None, *game.partners(table, card)[1:])
            )
        return self._solved[hand, table] if hand else 0
