"""The levels, easiest first."""

from collections.abc import Callable
from random import Random

from ..rules.cards import Card, Move
from ..rules.game import Game, View

MEDIUM_CAPTURES = 0.6


def easy(game: Game, view: View, random: Random) -> Move:
    return random.choice(view.hand)


def medium(game: Game, view: View, random: Random) -> Move:
    capturing = [card for card in view.hand if game.takes(view.table, card)]
    idle = [card for card in view.hand if card not in capturing]
    if capturing and (not idle or random.random() < MEDIUM_CAPTURES):
        return random.choice(capturing)
    return random.choice(idle)


def hard(game: Game, view: View, random: Random) -> Move:
    """Greedy: the richest capture, even for nothing; else the cheapest card."""

    def merit(card: Card) -> tuple[bool, int]:
        taken = game.takes(view.table, card)
        worth = game.worth((card, *taken))
        return (True, worth) if taken else (False, -worth)

    merits = {card: merit(card) for card in view.hand}
    best = max(merits.values())
    return random.choice([card for card in view.hand if merits[card] == best])


LEVELS: dict[str, Callable[[Game, View, Random], Move]] = {
    "easy": easy,
    "medium": medium,
    "hard": hard,
}


def suggest(level: str, game: Game, view: View, seed: object) -> Move:
    """The same move for the same seed and view, and independent luck for different views."""
    return LEVELS[level](game, view, Random(f"{seed} {view.seat} {view.hand} {view.table}"))
