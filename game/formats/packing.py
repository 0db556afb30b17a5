"""Moves, names and faces as letters and digits: short, in either case, and safe in any chat."""

import re
from base64 import b32decode, b32encode

from game.formats.seating import read_name
from game.people import ANIMALS, COLOURS, IDS, Person
from game.rules.cards import DECK, ORDER
from game.rules.errors import Malformed
from game.rules.moves import Move

DIGITS = "0123456789abcdefghijklmnopqrstuvwxyz"
AIMED = len(DECK)  # the digit between a card and its target.
BASE = AIMED + 1
CHECK = 1009  # With a prime, any one wrong character shows.
FACES = len(ANIMALS) * len(COLOURS)
LONGEST_NUMBER = 500  # characters
CODECS = {1: "utf-8", 2: "utf-16-be"}


def in_base_36(number: int) -> str:
    text = ""
    while number:
        number, digit = divmod(number, len(DIGITS))
        text = DIGITS[digit] + text
    return text or "0"


def from_base_36(text: str) -> int:
    text = text.replace(" ", "").lower()
    if len(text) > LONGEST_NUMBER or not re.fullmatch("[0-9a-z]+", text):
        raise Malformed("error.link_damaged")
    return int(text, len(DIGITS))


def pack_number(number: int) -> str:
    """Write a number so that a wrong character shows."""
    return in_base_36(number * CHECK)


def unpack_number(text: str, salt: int = 0) -> int:
    number, check = divmod(from_base_36(text), CHECK)
    if check != salt % CHECK:
        raise Malformed("error.link_damaged")
    return number


def face_as_number(person: Person) -> int:
    """Return a number under `FACES`."""
    return ANIMALS.index(person.animal) * len(COLOURS) + COLOURS.index(person.colour)


def number_as_face(number: int) -> Person:
    animal, colour = divmod(number, len(COLOURS))
    return Person(animal=ANIMALS[animal], colour=COLOURS[colour])


def pack_face(person: Person) -> str:
    """Write all of a person but their name. Without a face there is nothing to write."""
    return in_base_36(person.id * FACES + face_as_number(person)) if person.animal else ""


def unpack_face(text: str, name: str) -> Person:
    if not text.strip():
        return Person(name)
    id, face = divmod(from_base_36(text), FACES)
    if id > IDS[-1]:
        raise Malformed("error.link_damaged")
    return number_as_face(face)._replace(name=name, id=id)


def name_as_number(name: str) -> int:
    """Return a name's bytes as a number. The first byte says which encoding was the shorter."""
    ways = (bytes([kind]) + name.encode(codec) for kind, codec in CODECS.items())
    return min(map(int.from_bytes, ways))


def number_as_name(number: int) -> str:
    data = number.to_bytes(number.bit_length() // 8 + 1)
    try:
        return read_name(data[1:].decode(CODECS[data[0]]))
    except (KeyError, ValueError):
        raise Malformed("error.link_damaged") from None


def pack_moves(moves: tuple[Move, ...]) -> str:
    """Return the moves as one checked number. The number has a digit in base 53 for each card."""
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
    return b32encode(name.encode()).decode().rstrip("=").lower()


def unpack_name(text: str) -> str:
    text = text.replace(" ", "")
    try:
        return b32decode(text + "=" * (-len(text) % 8), casefold=True).decode()
    except ValueError:
        raise Malformed("error.link_damaged") from None
