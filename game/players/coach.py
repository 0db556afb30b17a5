"""Advice from Expert's values: a hint with its reason, the odds of a flip, and a review."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.players.expert import Values, best, judge
from game.players.levels import seeded_random
from game.rules.cards import Card, Cards, without
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View

# As the arena measures it: Expert's mean score in solo, and at a table its margin over the target.
USUAL = {1: 230, 2: 6, 3: 4, 4: 3}


class Reason(NamedTuple):
    key: str
    facts: dict[str, Any]


def possible_flips(view: View) -> Cards:
    return (view.bottom,) if view.bottom and view.stock_size == 1 else view.unseen()


def flip_odds(game: Game, view: View) -> dict[Card, int]:
    """For each table card, how many of the unseen cards would take it if they were flipped now."""
    taken = [card for flip in possible_flips(view) for card in game.takes(view.table, flip)]
    return {card: taken.count(card) for card in view.table}


def _chance(game: Game, view: View, card: Card) -> dict[str, int]:
    count, of = flip_odds(game, view)[card], len(possible_flips(view))
    return {"count": count, "of": of, "percent": round(100 * count / of)}


def reason(game: Game, view: View, move: Move) -> Reason:
    """One thing that is certainly true of a move, and in its favour."""
    card, taken = move.card, view.moves[move]
    return (_fishing_reason if game.flips else _row_reason)(game, view, card, taken)


def _fishing_reason(game: Game, view: View, card: Card, taken: tuple[Card, ...]) -> Reason:
    facts: dict[str, Any] = {"card": card}
    if taken:
        facts |= {"other": taken[0], "points": game.gain((card, *taken))}
        if not facts["points"]:
            return Reason("hint.clear", facts)
        chance = _chance(game, view, taken[0])
        at_risk = chance["count"] and game.seats == 1
        return Reason("hint.rescue", facts | chance) if at_risk else Reason("hint.take", facts)
    table, rest = (*view.table, card), without(view.hand, (card,))
    chance = _chance(game, view._replace(hand=rest, table=table), card)
    if not any(game.takes((card,), other) for other in view.unseen()):
        return Reason("hint.safe", facts)
    if not game.worth((card,)):
        return Reason("hint.spare", facts)
    if mine := [other for other in rest if game.takes((card,), other)]:
        return Reason("hint.prepare", facts | chance | {"other": mine[0]})
    return Reason("hint.risk", facts | chance)


def _row_reason(game: Game, view: View, card: Card, taken: tuple[Card, ...]) -> Reason:
    if taken:
        return Reason("hint.collect", {"card": card, "count": len(taken) + 1})
    if unseen := sum(other[0] == card[0] for other in view.unseen()):
        return Reason("hint.contested", {"card": card, "count": unseen})
    twins = [other for other in without(view.hand, (card,)) if other[0] == card[0]]
    if twins:
        return Reason("hint.trap", {"card": card, "other": twins[0]})
    return Reason("hint.unmatched", {"card": card})


def appraise(game: Game, view: View) -> Iterator[Values]:
    return judge(game, view, seeded_random(view, seed=0))


def standing(game: Game, view: View) -> float:
    """What a judge's values are added to: the seat's points, or in a row game its lead."""
    mine = view.scores[view.seat]
    return mine if game.unit == "points" else mine - (sum(view.scores) - mine) / (game.seats - 1)


class Decision(NamedTuple):
    """One move, judged by what its seat could know then."""

    moves: int  # made before it
    played: Move
    better: Move
    expected: float  # the result to expect from the best move
    cost: float


def decision(game: Game, view: View, played: Move, values: Values) -> Decision:
    def outcome(move: Move) -> tuple[Card, int]:
        return move.card, game.gain((move.card, *view.moves[move]))

    value = next(values[move] for move in values if outcome(move) == outcome(played))
    better = best(game, view, values)
    cost = max(values[better] - value, 0)
    return Decision(view.turns, played, better, standing(game, view) + values[better], cost)


class Account(NamedTuple):
    """Where a result came from. The parts add up to it."""

    usual: int  # what Expert expects before seeing the deal
    deal: int
    luck: int  # the flips, and what the other seats did
    play: int


def account(game: Game, decisions: list[Decision], end: View) -> Account:
    usual = USUAL[game.seats] + game.goals().get("target", 0) if game.unit == "points" else 0
    deal, play = round(decisions[0].expected - usual), -round(sum(d.cost for d in decisions))
    return Account(usual, deal, round(standing(game, end)) - usual - deal - play, play)
