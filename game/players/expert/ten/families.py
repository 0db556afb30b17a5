"""The nine families of ranks that pair (A+9, 2+8, … K). No capture involves two families."""

from game.rules.cards import Card, Cards
from game.rules.moves import Move
from game.rules.ten import PARTNER, Fishing
from game.rules.view import View

FAMILIES = "A2345TJQK"
FAMILY = {rank: rank if rank in FAMILIES else PARTNER[rank] for rank in PARTNER}


def by_family(cards: Cards) -> dict[str, Cards]:
    groups: dict[str, Cards] = dict.fromkeys(FAMILIES, ())
    for card in cards:
        groups[FAMILY[card[0]]] += (card,)
    return groups


def distinct_moves(game: Fishing, view: View) -> list[Move]:
    """Return the default way to play each card, and one for each other worth that it could take."""
    by_worth: dict[tuple[Card, int], Move] = {}
    for move, taken in view.moves.items():
        by_worth.setdefault((move.card, game.gain((move.card, *taken))), move)
    return list(by_worth.values())
