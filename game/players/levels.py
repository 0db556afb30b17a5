"""The levels, easiest first."""

from collections import deque
from collections.abc import Iterator
from random import Random

from game.players.greedy import merit
from game.rules.cards import Move
from game.rules.game import Game, View

LEVELS = ("easy", "medium", "hard", "expert")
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
    merits = {card: merit(game, view.table, card) for card in view.hand}
    best = max(merits.values())
    return random.choice([card for card in view.hand if merits[card] == best])


def seeded_random(view: View, seed: object) -> Random:
    """The same for the same seed and view, and independent for different views."""
    return Random(f"{seed} {view.seat} {view.hand} {view.table}")


def think(level: str, game: Game, view: View, seed: object) -> Iterator[Move]:
    """The best move so far, at once and after each short step of thought. The last one stands."""
    random = seeded_random(view, seed)
    move = {"easy": easy, "medium": medium}.get(level, hard)(game, view, random)
    yield move
    if level == "expert" and not game.blind:
        from game.players.expert import best, judge  # not needed to start, so not loaded until now

        for values in judge(game, view, random):
            move = best(game, view, values) if values else move
            yield move


def suggest(level: str, game: Game, view: View, seed: object) -> Move:
    return deque(think(level, game, view, seed), maxlen=1)[0]
