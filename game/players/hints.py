"""Why one move beats another, and the odds of a flip. All are counted from a view."""

from typing import Any, NamedTuple

from game.players.greedy import merit
from game.rules.cards import Card, Cards, without
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View

NOTICEABLE = 0.5  # A smaller cost is within the estimates' own error.


class Reason(NamedTuple):
    key: str
    facts: dict[str, Any]


class Advice(NamedTuple):
    move: Move | None  # None if no move can help
    reason: Reason


def possible_flips(view: View) -> Cards:
    return (view.bottom,) if view.bottom and view.stock_size == 1 else view.unseen()


def flip_odds(game: Game, view: View) -> dict[Card, int]:
    """Return, for each table card, how many of the possible flips would take it now."""
    taken = [card for flip in possible_flips(view) for card in game.takes(view.table, flip)]
    return {card: taken.count(card) for card in view.table}


def obvious_other(game: Game, view: View, move: Move) -> Move | None:
    """Return the move that a person would most likely make instead, unless all are alike."""

    def effect(move: Move) -> tuple[str, int, int]:
        return move.card[0], game.worth((move.card,)), _gain(game, view, move)

    others = (other for other in view.moves if not other.target and effect(other) != effect(move))
    return max(others, key=lambda move: merit(game, move.card, view.moves[move]), default=None)


def compare(game: Game, view: View, move: Move, other: Move, margin: float) -> Reason:
    """Say why a move beats another by about `margin`: by a fact of the cards, or else by that."""
    taken = view.moves[move]
    missed = view.moves[other]
    if not game.flips:
        found = _between_row_moves(game, view, move, other)
    elif missed and (not taken or _gain(game, view, move) <= _gain(game, view, other)):
        found = _for_passing_up(game, view, move, other)
    elif taken:
        found = Reason("richer" if missed else "takes" if _gain(game, view, move) else "clears", {})
    else:
        found = _between_lays(game, view, move.card, other.card)
    estimate = Reason("estimate", {"count": max(round(margin), 1)})
    key, facts = found or (estimate if margin >= NOTICEABLE else Reason("close", {}))
    both = {
        "card": move.card,
        "cards": taken,
        "points": _gain(game, view, move),
        "other": other.card,
        "others": missed,
        "other_points": _gain(game, view, other),
    }
    return Reason(f"hint.{key}", both | facts)


def _gain(game: Game, view: View, move: Move) -> int:
    taken = view.moves[move]
    return game.gain((move.card, *taken)) if taken else 0


def _takers(game: Game, card: Card, among: Cards) -> Cards:
    return tuple(taker for taker in among if game.takes((card,), taker))


def _is_shielded(game: Game, view: View, *moves: Move) -> bool:
    """Whether a flip would take another card in place of a catch, so that no count holds for it."""
    catches = [view.moves[move][0] for move in moves]
    flips = ((card, flip) for card in catches for flip in _takers(game, card, view.unseen()))
    return any(card not in game.takes(view.table, flip) for card, flip in flips)


def _for_passing_up(game: Game, view: View, move: Move, other: Move) -> Reason | None:
    """Return what is gained by leaving a catch that is at least as rich."""
    if move.card == other.card:
        return Reason("estimate_target", {})
    unseen = view.unseen()
    taken = view.moves[move]
    left = view.moves[other][0]
    risk = len(_takers(game, left, unseen))
    at_stake = len(_takers(game, taken[0] if taken else move.card, unseen))
    rest = without(view.hand, (move.card,))
    if (
        taken
        and left not in taken
        and at_stake > risk
        and not _is_shielded(game, view, move, other)
    ):
        return Reason("first" if risk else "first_safe", {"count": at_stake, "other_count": risk})
    if not taken and not risk and _takers(game, move.card, rest) and not at_stake:
        return Reason("prepares", {"partner": _takers(game, move.card, rest)[0]})
    partners = _takers(game, other.card, without(unseen + rest, (other.card,)))
    richer = [card for card in partners if game.worth((card,)) > game.worth((left,))]
    twins = [
        card for card in rest if card[0] == other.card[0] and card not in (other.card, *richer)
    ]
    if richer and not twins:  # A twin in the hand could wait for the partner instead.
        return Reason("keeps", {"partner": max(richer, key=lambda card: game.worth((card,)))})
    if not risk and left not in taken:
        return Reason("waits", {})
    return None


def _between_lays(game: Game, view: View, card: Card, other: Card) -> Reason | None:
    def most_given(laid: Card) -> int:
        return max(game.gain((laid, taker)) for taker in _takers(game, laid, view.unseen()))

    risk, other_risk = (len(_takers(game, candidate, view.unseen())) for candidate in (card, other))
    own = _takers(game, card, without(view.hand, (card,)))
    if not risk and other_risk:
        return Reason(
            "yours" if own else "safe", {"count": other_risk, "partner": own[0] if own else card}
        )
    if game.worth((card,)) < game.worth((other,)) and other_risk:
        return Reason(
            "cheaper", {"points": game.worth((card,)), "other_points": game.worth((other,))}
        )
    if risk and other_risk and most_given(card) < most_given(other):
        return Reason("feeds_less", {"points": most_given(card), "other_points": most_given(other)})
    if risk < other_risk:
        return Reason("fewer", {"count": other_risk, "own_count": risk})
    best = max(own, key=lambda candidate: game.gain((card, candidate)), default=None)
    if best and (points := game.gain((card, best))):
        return Reason("sets_up", {"partner": best, "points": points})
    return None


def _between_row_moves(game: Game, view: View, move: Move, other: Move) -> Reason | None:
    taken = view.moves[move]
    missed = view.moves[other]
    if len(taken) > len(missed):
        return Reason("collects_more" if missed else "collects", {})
    if taken:
        return None
    risk = _collectors(game, view, move.card)
    if missed:
        return None if risk else Reason("grows", {})
    other_risk = _collectors(game, view, other.card)
    if risk < other_risk:
        return Reason("fewer" if risk else "safe", {"count": other_risk, "own_count": risk})
    return None


def _collectors(game: Game, view: View, card: Card) -> int:
    """Return how many unseen cards would collect one that is laid: any that match in the row."""
    row = (*view.table, card)
    return sum(bool(game.takes(row, unseen)) for unseen in view.unseen())
