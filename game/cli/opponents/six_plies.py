"""An opponent to measure Expert against in the arena, at Jiezhugan for two."""

from game.players.expert.jiezhugan.ranks import kept, ranks
from game.players.expert.jiezhugan.search import distinct
from game.players.levels import seeded_random
from game.rules.errors import Illegal
from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.view import View


def six_plies(game: Game, view: View, seed: object) -> Move:
    """Return the best move six plies deep.

    Plain alpha-beta on the difference between the piles, with ties at random.
    """
    if not isinstance(game, Jiezhugan) or game.seats != 2:
        raise Illegal("error.sparring", player="six-plies", game="jiezhugan for two")

    def after(row: str, mine: str, theirs: str, rank: str, depth: int, low: int, high: int) -> int:
        index = kept(row, rank, game.chains)
        gain, row = (0, row + rank) if index < 0 else (len(row) + 1 - index, row[:index])
        if depth == 1 or not theirs:
            return gain
        mine = mine.replace(rank, "", 1)
        reply = -99
        for answer in distinct(row, theirs, mine):
            floor = max(reply, gain - high)
            reply = max(reply, after(row, theirs, mine, answer, depth - 1, floor, gain - low))
            if reply >= gain - low:
                break
        return gain - reply

    row, mine, theirs = map(ranks, (view.table, view.hand, view.unseen()))
    cards = list(view.hand)
    seeded_random(view, seed).shuffle(cards)
    best = -99
    chosen = cards[0]
    for rank, card in {card[0]: card for card in cards}.items():
        if (lead := after(row, mine, theirs, rank, 6, best, 99)) > best:
            best = lead
            chosen = card
    return Move(chosen)
