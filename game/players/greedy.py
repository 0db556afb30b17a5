"""How the level Hard ranks cards, which is also Expert's guess at how others do."""

from game.rules.cards import Card, Cards
from game.rules.game import Game


def merit(game: Game, card: Card, taken: Cards) -> tuple[bool, int]:
    """Return a key that ranks captures by their worth, above the cheapest card to lay."""
    worth = game.gain((card, *taken))
    return (True, worth) if taken else (False, -worth)
