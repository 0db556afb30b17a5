"""Deals the unseen cards many ways, and plays each of its moves out with everyone greedy."""

from game.players.expert.ten.families import distinct_moves
from game.players.levels import seeded_random
from game.rules.cards import DECK, ORDER, RANKS, without
from game.rules.errors import Illegal
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.ten import PARTNER, Ten
from game.rules.view import View

PLAY_OUTS = 5000  # for one move
# Here a card is its place in DECK, and the table holds each rank's points, the highest last.
RANK = [RANKS.index(card[0]) for card in DECK]
TAKES = [RANKS.index(PARTNER[card[0]]) for card in DECK]


def _play_out(
    points: list[int], hands: list[list[int]], table: list[list[int]], stock: list[int]
) -> int:
    """Return what the first hand gains, starting with its flip. It ignores the opening specials."""
    gained = 0
    for turn, flip in enumerate(stock):
        seat = turn % len(hands)
        cards = [flip]
        if turn:
            best = -99
            for card in hands[seat]:
                lying = table[TAKES[card]]
                if (merit := points[card] + lying[-1] + 1 if lying else -points[card]) > best:
                    best = merit
                    cards = [card, flip]
            hands[seat].remove(cards[0])
        for card in cards:
            if lying := table[TAKES[card]]:
                worth = points[card] + lying.pop()
                gained += 0 if seat else worth
            else:
                table[RANK[card]].append(points[card])
                table[RANK[card]].sort()
    return gained


def sampler(game: Game, view: View, seed: object) -> Move:
    if not isinstance(game, Ten) or game.rules:
        raise Illegal("error.sparring", player="sampler", game="ten with no house rule")
    moves = distinct_moves(game, view)
    points = [game.points[card] for card in DECK]
    unseen = [ORDER[card] for card in view.unseen()]
    random = seeded_random(view, seed)
    sizes = [view.hand_sizes[(view.seat + ahead) % game.seats] for ahead in range(1, game.seats)]
    deals = PLAY_OUTS // len(moves) if moves[1:] else 0
    starts = {}
    totals = {}
    for move in moves:
        taken = view.moves[move]
        left = without(view.table, taken) if taken else (*view.table, move.card)
        table = [sorted(game.points[card] for card in left if card[0] == rank) for rank in RANKS]
        starts[move] = [ORDER[card] for card in view.hand if card != move.card], table
        totals[move] = deals * game.worth((move.card, *taken)) if taken else 0
    for _ in range(deals):
        random.shuffle(unseen)
        for move, (hand, table) in starts.items():
            hands = [hand[:]]
            stock = unseen
            for size in sizes:
                hands = [*hands, stock[:size]]
                stock = stock[size:]
            totals[move] += _play_out(points, hands, [lying[:] for lying in table], stock)
    return max(moves, key=totals.__getitem__)
