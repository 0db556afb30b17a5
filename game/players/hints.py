"""The reason that a hint gives for a move, and the odds of a flip. All are counted from a view."""

from typing import Any, NamedTuple

from game.rules.cards import Card, Cards, without
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View


class Reason(NamedTuple):
    key: str
    facts: dict[str, Any]


class Advice(NamedTuple):
    move: Move | None  # None if no move can help
    reason: Reason


def possible_flips(view: View) -> Cards:
    return (view.bottom,) if view.bottom and view.stock_size == 1 else view.unseen()


def flip_odds(game: Game, view: View) -> dict[Card, int]:
    """For each table card, how many of the possible flips would take it now."""
    taken = [card for flip in possible_flips(view) for card in game.takes(view.table, flip)]
    return {card: taken.count(card) for card in view.table}


def reason(game: Game, view: View, move: Move) -> Reason:
    """One thing that is certainly true of a move, and in its favour."""
    card, taken = move.card, view.moves[move]
    if not game.flips:
        return _row_reason(view, card, taken)
    return _capture_reason(game, view, card, taken) if taken else _laying_reason(game, view, card)


def _chance(game: Game, view: View, card: Card) -> dict[str, int]:
    count, of = flip_odds(game, view)[card], len(possible_flips(view))
    return {"count": count, "of": of, "percent": round(100 * count / of)}


def _capture_reason(game: Game, view: View, card: Card, taken: Cards) -> Reason:
    points = game.gain((card, *taken))
    facts: dict[str, Any] = {"card": card, "cards": taken, "points": points}
    if not points:
        return Reason("hint.clear", facts)
    if points > game.worth((card, *taken)):
        return Reason("hint.red_fives", facts)
    if game.seats == 1 and (chance := _chance(game, view, taken[0]))["count"]:
        return Reason("hint.rescue", facts | chance)
    return Reason("hint.take", facts)


def _laying_reason(game: Game, view: View, card: Card) -> Reason:
    """In solo the danger is the flip. At a table that flip is the player's own."""
    facts: dict[str, Any] = {"card": card}
    rest = without(view.hand, (card,))
    takers = sum(bool(game.takes((card,), other)) for other in view.unseen())
    if game.seats > 1 and view.stock_size == 1:
        return Reason("hint.last", facts)  # the table always ends empty
    if not takers:
        return Reason("hint.safe", facts)
    if not game.worth((card,)):
        return Reason("hint.spare", facts)
    mine = [other for other in rest if game.takes((card,), other)]
    facts |= {"other": mine[0]} if mine else {}
    if game.seats > 1:
        return Reason("hint.offer" if mine else "hint.expose", facts | {"count": takers})
    chance = _chance(game, view._replace(hand=rest, table=(*view.table, card)), card)
    return Reason("hint.prepare" if mine else "hint.risk", facts | chance)


def _row_reason(view: View, card: Card, taken: Cards) -> Reason:
    if taken:
        return Reason("hint.collect", {"card": card, "count": len(taken) + 1})
    if unseen := sum(other[0] == card[0] for other in view.unseen()):
        return Reason("hint.contested", {"card": card, "count": unseen})
    twins = [other for other in without(view.hand, (card,)) if other[0] == card[0]]
    if twins:
        return Reason("hint.trap", {"card": card, "other": twins[0]})
    return Reason("hint.unmatched", {"card": card})
