"""A card is its rank and suit: `TH` is 10♥."""

from collections.abc import Iterable

Card = str
Cards = tuple[Card, ...]

RANKS = "A23456789TJQK"
SUITS = "SHDC"
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)
FACE_DOWN: Card = "??"  # in a view, a card that its own holder hasn't seen
ORDER = {card: index for index, card in enumerate(DECK)}

LAST_DEAL = 2**53 - 1  # the largest whole number that every JSON reader keeps exact
FRESH_DEALS = range(100_000_000, 1_000_000_000)  # clear of the daily deals, which are dates
_64_BITS = 2**64 - 1


def is_red(card: Card) -> bool:
    return card[1] in "HD"


def in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=ORDER.__getitem__))


def without(cards: Cards, gone: Cards) -> Cards:
    return tuple(card for card in cards if card not in gone)


def blocks(cards: Cards, seats: int) -> tuple[Cards, ...]:
    """Deal in blocks, seat 0's first; the first seats get any cards left over."""
    size, spare = divmod(len(cards), seats)
    cuts = [seat * size + min(seat, spare) for seat in range(seats + 1)]
    return tuple(cards[cuts[seat] : cuts[seat + 1]] for seat in range(seats))


def shuffled(deal: int) -> Cards:
    """Return the deck of a numbered deal: Fisher-Yates, driven by SplitMix64.

    Links depend on this never changing, which `random.shuffle` doesn't promise.
    """
    deck = list(DECK)
    for last in range(len(deck) - 1, 0, -1):
        deal = mix = (deal + 0x9E3779B97F4A7C15) & _64_BITS
        mix = ((mix ^ mix >> 30) * 0xBF58476D1CE4E5B9) & _64_BITS
        mix = ((mix ^ mix >> 27) * 0x94D049BB133111EB) & _64_BITS
        other = (mix ^ mix >> 31) % (last + 1)
        deck[last], deck[other] = deck[other], deck[last]
    return tuple(deck)
