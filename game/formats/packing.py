"""Moves and names as letters and digits: short, in either case, and safe in any chat."""

import re
from base64 import b32decode, b32encode

from game.rules.cards import DECK, ORDER
from game.rules.errors import Malformed
from game.rules.moves import Move

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
AIMED = len(DECK)  # comes between a card and its target
BASE = AIMED + 1
CHECK = 1009  # a prime, so that any one wrong character shows
NAME_BYTES = 48  # sixteen Chinese characters


def pack_moves(moves: tuple[Move, ...], assisted: bool = False) -> str:
    """One number in base 36, with a digit in base 53 for each card."""
    number = 1 + assisted
    for card, target in moves:
        for digit in (ORDER[card], *((AIMED, ORDER[target]) if target else ())):
            number = number * BASE + digit
    number, text = number * CHECK, ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        text = DIGITS[digit] + text
    return text


def unpack_moves(text: str) -> tuple[tuple[Move, ...], bool]:
    """The moves, and whether they were assisted."""
    text = text.replace(" ", "").lower()
    number, rest = divmod(int(text, 36), CHECK) if re.fullmatch("[0-9a-z]{1,99}", text) else (0, 0)
    digits: list[int] = []
    while number >= BASE:
        number, digit = divmod(number, BASE)
        digits.insert(0, digit)
    moves: list[Move] = []
    while digits and digits[0] != AIMED:
        aimed = digits[1:2] == [AIMED] and digits[2:3] not in ([], [AIMED])
        moves.append(Move(DECK[digits[0]], DECK[digits[2]] if aimed else None))
        del digits[: 3 if aimed else 1]
    if rest or digits or number not in (1, 2):
        raise Malformed("error.link_damaged")
    return tuple(moves), number == 2


def pack_name(name: str) -> str:
    clipped = name.encode(errors="replace")[:NAME_BYTES].decode(errors="ignore")
    return b32encode(clipped.encode()).decode().rstrip("=").lower()


def unpack_name(text: str) -> str:
    text = text.replace(" ", "")
    try:
        return b32decode(text + "=" * (-len(text) % 8), casefold=True).decode()
    except ValueError:
        raise Malformed("error.link_damaged") from None
