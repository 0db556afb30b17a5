"""The last turns of Chinese Ten at a table, where winning matters more than points.

Each move is played out greedily on many guesses at the hidden cards, to see how often it wins.
"""

from collections.abc import Iterator
from random import Random

from ...rules.cards import Card, Move
from ...rules.game import View
from ...rules.ten import PARTNER, Fishing
from .belief import guesses

CARDS_LEFT = 3
EFFORT = 6000  # turns played out for one move
BLUR = 6  # points by which a near miss still counts for something, which steadies the estimate
POINT = 0.002  # what a point is worth in wins, when it makes no other difference


def play_out(game: Fishing, view: View, guess: list[list[Card]], move: Move) -> list[int]:
    """The final scores. As the rules, but quick: the table is only points, by rank."""
    points, scores, seat = game.points, list(view.scores), view.seat
    *hands, stock = (cards[:] for cards in guess)
    table: dict[str, list[int]] = {rank: [] for rank in PARTNER}
    taken = game.takes(view.table, move)
    for card in view.table:
        if card not in taken:
            table[card[0]].append(points[card])
    hands[seat].remove(move[:2])
    if taken:
        scores[seat] += game.worth((move[:2], *taken))
    else:
        table[move[0]].append(points[move[:2]])

    def lay(card: Card) -> None:
        if not (partners := table[PARTNER[card[0]]]):
            table[card[0]].append(points[card])
            return
        partners.sort()
        scores[seat] += points[card] + partners.pop()

    def merit(card: Card) -> int:
        partners = table[PARTNER[card[0]]]
        return points[card] + max(partners) + 1 if partners else -points[card]

    while True:
        lay(stock.pop())
        if not stock:
            return scores
        seat = (seat + 1) % game.seats
        card = max(hands[seat], key=merit)
        hands[seat].remove(card)
        lay(card)


def chances(
    game: Fishing, view: View, expected: dict[Move, float], random: Random
) -> Iterator[dict[Move, float]]:
    """Each move's chance of winning, roughly. `expected` is what the network makes of them."""
    wins, points = dict.fromkeys(expected, 0.0), dict.fromkeys(expected, 0)
    slope, guess = 0.0, guesses(game, view, random)
    deals = EFFORT // (view.stock_size * (len(expected) + 2) + 10)
    for _ in range(deals):
        cards = next(guess)
        for move in expected:
            scores = play_out(game, view, cards, move)
            mine = scores.pop(view.seat)
            lead = mine - max(scores)
            wins[move] += max(-1, min(1, lead / BLUR)) / 2
            slope += abs(lead) < BLUR
            points[move] += mine
        yield {}
    # The network knows better than greedy play-outs how many points a move will bring, except
    # at the very end; `slope` turns the difference into wins.
    slope *= game.seats / (game.seats - 1) / (2 * BLUR * deals * len(expected))
    slope *= len(view.hand) > 2
    yield {
        move: (wins[move] - slope * points[move]) / deals + (slope + POINT) * expected[move]
        for move in expected
    }
