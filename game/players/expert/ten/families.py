"""Chinese Ten falls apart into nine families (A+9, 2+8, … K) that meet only in whose turn it is."""

from game.rules.cards import Card, Cards, Move
from game.rules.game import View
from game.rules.ten import PARTNER, Fishing

FAMILIES = "A2345TJQK"
FAMILY = {rank: rank if rank in FAMILIES else PARTNER[rank] for rank in PARTNER}


def by_family(cards: Cards) -> dict[str, Cards]:
    groups: dict[str, Cards] = dict.fromkeys(FAMILIES, ())
    for card in cards:
        groups[FAMILY[card[0]]] += (card,)
    return groups


def ways(game: Fishing, view: View, card: Card) -> list[Move]:
    """The default way to play a card, and one for each other worth that it could take."""
    by_worth: dict[int, Move] = {}
    for move in game.choices(view.table, card):
        by_worth.setdefault(game.worth(game.takes(view.table, move)), move)
    return list(by_worth.values())
