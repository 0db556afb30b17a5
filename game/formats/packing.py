"""Moves and names as letters and digits: short, in either case, and safe in any chat."""

import re
from base64 import b32decode, b32encode

from game.formats.seating import read_name
from game.rules.cards import DECK, ORDER
from game.rules.errors import Malformed
from game.rules.moves import Move

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
AIMED = len(DECK)  # the digit between a card and its target.
BASE = AIMED + 1
CHECK = 1009  # With a prime, any one wrong character shows.
NAME_BYTES = 48  # sixteen Chinese characters
CODECS = {1: "utf-8", 2: "utf-16-be"}


def pack_number(number: int, salt: int = 0) -> str:
    """Write a number in base 36, with a check that also depends on the salt."""
    number, text = number * CHECK + salt % CHECK, ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        text = DIGITS[digit] + text
    return text


def unpack_number(text: str, salt: int = 0) -> int:
    text = text.replace(" ", "").lower()
    if not re.fullmatch("[0-9a-z]{1,150}", text) or int(text, 36) % CHECK != salt % CHECK:
        raise Malformed("error.link_damaged")
    return int(text, 36) // CHECK


def name_as_number(name: str) -> int:
    """The first byte says which encoding was the shorter."""
    clipped = name.encode("utf-16-be", "replace")[:32].decode("utf-16-be", "ignore")
    ways = (bytes([kind]) + clipped.encode(codec) for kind, codec in CODECS.items())
    return min(map(int.from_bytes, ways))


def number_as_name(number: int) -> str:
    data = number.to_bytes(number.bit_length() // 8 + 1)
    try:
        return read_name(data[1:].decode(CODECS[data[0]]))
    except (KeyError, ValueError):
        raise Malformed("error.link_damaged") from None


def pack_moves(moves: tuple[Move, ...]) -> str:
    """The number has a digit in base 53 for each card."""
    number = 1
    for card, target in moves:
        for digit in (ORDER[card], *((AIMED, ORDER[target]) if target else ())):
            number = number * BASE + digit
    return pack_number(number)


def unpack_moves(text: str) -> tuple[tuple[Move, ...], bool]:
    """Return the moves, and whether they were assisted."""
    number = unpack_number(text)
    digits: list[int] = []
    while number >= BASE:
        number, digit = divmod(number, BASE)
        digits.insert(0, digit)
    moves: list[Move] = []
    while digits and digits[0] != AIMED:
        aimed = digits[1:2] == [AIMED] and digits[2:3] not in ([], [AIMED])
        moves.append(Move(DECK[digits[0]], DECK[digits[2]] if aimed else None))
        del digits[: 3 if aimed else 1]
    if digits or number not in (1, 2):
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
