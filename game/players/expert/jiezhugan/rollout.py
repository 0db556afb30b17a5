"""Jiezhugan for three or more: deal the unseen cards many ways, and play each move out greedily."""

from collections.abc import Iterator
from random import Random

from game.players.expert.hidden_cards import guesses
from game.players.expert.jiezhugan.ranks import kept, ranks
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.view import View

EFFORT = 25_000  # cards played out for one move
ROUNDS = 4


def play_out(
    row: str, hands: list[str], seat: int, rank: str, turns: int, chains: bool
) -> list[int]:
    """Return what each seat collects, if `seat` plays `rank` and then all take the most that they
    can.
    """
    gains = [0] * len(hands)
    for turn in range(turns):
        if hand := hands[seat]:
            if turn:
                rank = hand[0]
                for lying in row:
                    if lying in hand:
                        rank = lying
                        break
            hands[seat] = hand.replace(rank, "", 1)
            if rank in row:
                index = kept(row, rank, chains)
                gains[seat] += len(row) + 1 - index
                row = row[:index]
            else:
                row += rank
        seat = (seat + 1) % len(hands)
    return gains


def judge(game: Jiezhugan, view: View, random: Random) -> Iterator[dict[Move, float]]:
    row = ranks(view.table)
    guess = guesses(game, view, random)
    chains = game.chains and len(set(row)) < len(row)
    leads = dict.fromkeys(ranks(view.hand), 0.0)
    turns = game.seats * min(ROUNDS, len(view.hand))
    for deals in range(1, EFFORT // (turns * len(leads) + 8 * len(view.unseen()) + 100) + 1):
        hands = [*map(ranks, next(guess)[:-1])]
        for rank in leads:
            gains = play_out(row, hands[:], view.seat, rank, turns, chains)
            mine = gains.pop(view.seat)
            leads[rank] += mine - sum(gains) / len(gains)
        yield {move: leads[move.card[0]] / deals for move in view.moves}
