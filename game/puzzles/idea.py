"""A solution's idea: one thing that is true of its best line, and what another start comes to."""

from typing import NamedTuple

from game.players.greedy import merit
from game.players.hints import Reason
from game.puzzles.puzzle import Puzzle
from game.puzzles.solver import best_line, move_values
from game.rules.cards import Card, Cards
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.state import State


class Play(NamedTuple):
    card: Card
    taken: Cards


def _own_plays(game: Game, start: State, first: Move | None = None) -> list[Play]:
    plays = []
    before = start
    for move, step in best_line(game, start, first):
        if before.turn == start.turn:
            plays.append(Play(move.card, game.takes(before.table, *move)))
        before = step.state
    return plays


def tempting(puzzle: Puzzle) -> tuple[Move, int]:
    """Return the wrong first move that looks best at a glance, and the most that it can reach."""
    game = puzzle.record.game
    start = puzzle.start
    found = move_values(game, start)
    wrong = [move for move in found if not move.target and found[move] < puzzle.goal]
    move = max(wrong, key=lambda m: (merit(game, m.card, game.takes(start.table, *m)), found[m]))
    return move, found[move]


def idea(puzzle: Puzzle) -> Reason:
    game = puzzle.record.game
    start = puzzle.start
    plays = _own_plays(game, start)
    first = plays[0]
    lost = {card for play in plays if play.taken for card in (play.card, *play.taken)}
    for play in _own_plays(game, start, tempting(puzzle)[0]):
        lost -= {play.card, *play.taken} if play.taken else set()

    def importance(play: Play) -> tuple[int, int]:
        """Return what it wins that the tempting start would lose, and then all that it wins."""
        cards = (play.card, *play.taken) if play.taken else ()
        return game.worth(tuple(lost.intersection(cards))), game.worth(cards)

    key = max(plays, key=importance)
    if key == first and first.taken:
        return _at_once(game, start, first)
    if not key.taken:
        return Reason("idea.plain", {"card": first.card})
    count = game.worth((key.card, *key.taken))
    facts = {"card": first.card, "other": key.card, "cards": key.taken, "count": count}
    if game.flips:
        if first.card in key.taken:
            return Reason("idea.feed", facts)
        return Reason("idea.await" if key.taken[0] in start.stock else "idea.order", facts)
    theirs = {card[0] for card in start.hands[1 - (start.turn or 0)]}
    if key.taken[0] == first.card and first.card[0] not in theirs:
        return Reason("idea.trap", facts)
    sooner = game.takes(start.table, key.card)
    return Reason("idea.wait" if 0 < len(sooner) < len(key.taken) else "idea.keep", facts)


def _at_once(game: Game, start: State, play: Play) -> Reason:
    """Return the idea of taking at once, with a card that could otherwise get there first."""
    rivals = start.stock if game.flips else start.hands[1 - (start.turn or 0)]
    facts = {"card": play.card, "cards": play.taken, "count": len(play.taken) + 1}
    for rival in rivals:
        if any(game.takes((card,), rival) for card in play.taken):
            return Reason("idea.rescue" if game.flips else "idea.deny", facts | {"other": rival})
    return Reason("idea.plain", facts)
