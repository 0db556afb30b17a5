"""Cards and moves as text: `TH` is 10♥, and `3Hx7S` is the 3♥ taking the 7♠.

Reading allows for how people write them: any case, `10H` or `♥10`, and stray spaces.
"""

import re

from game.formats.fields import unquote
from game.rules.cards import DECK, Card, Cards
from game.rules.errors import Malformed, excerpt
from game.rules.moves import Move

_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f\ufeff")
_CARD = re.compile(r"(10|[A2-9TJQK])([SHDC])|([SHDC])(10|[A2-9TJQK])")
LONGEST_CARDS = 1000  # characters, where a whole deck is about 100


def read_cards(text: str) -> Cards:
    cards: list[Card] = []
    plain = re.sub(r"[\s,+]", "", unquote(text).upper().translate(_SUIT_SIGNS))
    if len(plain) > LONGEST_CARDS:
        raise Malformed("error.too_many")
    index = 0
    while index < len(plain):
        if not (found := _CARD.match(plain, index)):
            raise Malformed("error.card", text=excerpt(plain[index : index + 2]))
        cards.append((found[1] or found[4]).replace("10", "T") + (found[2] or found[3]))
        index = found.end()
    return tuple(cards)


def read_deck(text: str) -> Cards:
    deck = read_cards(text)
    for index, card in enumerate(deck):
        if card in deck[:index]:
            raise Malformed("error.repeated", card=card)
    if len(deck) != len(DECK):
        raise Malformed("error.short_deck", count=len(deck))
    return deck


def read_move(text: str) -> Move:
    parts = [read_cards(part) for part in re.split("[xX×]", unquote(text), maxsplit=2)]
    if len(parts) > 2 or any(len(part) != 1 for part in parts):
        raise Malformed("error.move", text=excerpt(text))
    return Move(*(part[0] for part in parts))


def write_move(move: Move) -> str:
    return f"{move.card}x{move.target}" if move.target else move.card
