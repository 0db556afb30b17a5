"""The levels, easiest first."""

from collections import deque
from collections.abc import Callable, Iterator
from random import Random

from game.players.greedy import merit
from game.rules.cards import Card
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View

LEVELS = ("easy", "medium", "hard", "expert")
MEDIUM_CAPTURES = 0.6
Taste = Callable[[Card], bool]  # whether a player likes to play a card


def _plain_moves(view: View) -> list[Move]:
    """Return a move for each card, taking the default capture."""
    return [move for move in view.moves if not move.target]


def easy(game: Game, view: View, random: Random) -> Move:
    return random.choice(_plain_moves(view))


def medium(game: Game, view: View, random: Random) -> Move:
    capturing = [move for move in _plain_moves(view) if view.moves[move]]
    idle = [move for move in _plain_moves(view) if not view.moves[move]]
    if capturing and (not idle or random.random() < MEDIUM_CAPTURES):
        return random.choice(capturing)
    return random.choice(idle)


def hard(game: Game, view: View, random: Random) -> Move:
    merits = {move: merit(game, move.card, view.moves[move]) for move in _plain_moves(view)}
    best = max(merits.values())
    return random.choice([move for move in merits if merits[move] == best])


def seeded_random(view: View, seed: object) -> Random:
    """Return numbers that are the same for one seed and view, and independent otherwise."""
    return Random(f"{seed} {view.seat} {view.hand} {view.table}")


def think(
    level: str, game: Game, view: View, seed: object, taste: Taste | None = None
) -> Iterator[Move]:
    """Yield the best move so far, at once and after each short step. The last is final."""
    random = seeded_random(view, seed)
    move = {"easy": easy, "medium": medium}.get(level, hard)(game, view, random)
    yield move
    judged: dict[Move, float] = {}
    if level == "expert" and not game.blind:
        from game.players.expert import best, judge  # not needed to start, so not loaded until now

        for values in judge(game, view, random):
            move, judged = (best(game, view, values), values) if values else (move, judged)
            yield move
    if taste and not game.blind and not taste(move.card):
        liked = [other for other in equals(game, view, move, judged) if taste(other.card)]
        yield random.choice(liked or [move])


def equals(game: Game, view: View, move: Move, judged: dict[Move, float]) -> list[Move]:
    """Return the moves that take or give up as much, and that Expert's values rank as high."""

    def worth(move: Move) -> object:
        return merit(game, move.card, view.moves[move]), round(judged[move], 6) if judged else 0

    return [other for other in judged or _plain_moves(view) if worth(other) == worth(move)]


def suggest(level: str, game: Game, view: View, seed: object) -> Move:
    return deque(think(level, game, view, seed), maxlen=1)[0]
