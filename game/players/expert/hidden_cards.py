"""Where the unseen cards probably are, going by what the others chose not to play."""

from collections.abc import Iterator
from functools import lru_cache
from math import fsum
from operator import mul
from random import Random

from game.players.greedy import merit
from game.rules.cards import Card, Cards
from game.rules.game import Game
from game.rules.view import View

DOUBT = 0.04  # how likely a player is to pass over a better card


@lru_cache(1500)  # each turn goes over the same past again
def _merit(game: Game, table: Cards, card: Card) -> tuple[bool, int]:
    return merit(game, card, game.takes(table, card))


def odds_by_seat(game: Game, view: View) -> dict[int, dict[Card, float]]:
    """Return, for each other seat, how well each unseen card would fit with its play so far."""
    unseen = view.unseen()
    odds = {seat: dict.fromkeys(unseen, 1.0) for seat in range(game.seats) if seat != view.seat}
    for seat, table, move in view.past:
        if seat in odds:
            chosen = _merit(game, table, move.card)
            for card in unseen:
                if odds[seat][card] == 1 and _merit(game, table, card) > chosen:
                    odds[seat][card] = DOUBT
    return odds


def chances(view: View, odds: dict[int, dict[Card, float]]) -> dict[Card, float]:
    """Return the chance that each unseen card is in a hand, and not in the stock."""
    unseen = view.unseen()
    sizes = [view.stock_size - (1 if view.bottom else 0), *(view.hand_sizes[seat] for seat in odds)]
    places = [[1.0] * len(unseen), *(list(by_card.values()) for by_card in odds.values())]
    for _ in range(4):  # scale in turn, until each place is full and each card is in one place
        scales = [size / (fsum(index) or 1) for size, index in zip(sizes, places, strict=True)]
        places = [[p * scale for p in index] for scale, index in zip(scales, places, strict=True)]
        totals = list(map(fsum, zip(*places, strict=True)))
        places = [[p / total for p, total in zip(index, totals, strict=True)] for index in places]
    return {card: 1 - chance for card, chance in zip(unseen, places[0], strict=True)}


def guesses(game: Game, view: View, random: Random) -> Iterator[list[list[Card]]]:
    """Yield random ways that the cards may lie: each hand, and then the stock."""
    odds = odds_by_seat(game, view)
    sizes = [*view.hand_sizes, view.stock_size]
    places = [*odds, game.seats]
    fits = {card: [*(fit[card] for fit in odds.values()), 1.0] for card in view.unseen()}
    cards = list(fits)
    while True:
        guess = [list(view.hand) if index == view.seat else [] for index in range(len(sizes))]
        random.shuffle(cards)
        # Those with fewest likely places go first.
        for card in sorted(cards, key=lambda card: fits[card].count(1)):
            rooms = (sizes[index] - len(guess[index]) for index in places)
            guess[random.choices(places, [*map(mul, fits[card], rooms)])[0]].append(card)
        for dealt in guess:
            random.shuffle(dealt)
        yield guess
