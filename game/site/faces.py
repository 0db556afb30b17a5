"""Each card's two faces, composed from the marks in assets/art.

All of a card's pips make one path. A browser styles and paints each element separately, and a
table of cards with an element a pip costs it a frame.
"""

import re
from collections.abc import Mapping, Sequence

from game.rules.cards import Card

Marks = Mapping[str, str]  # path data, by id

LEFT = 35
MIDDLE = 50
RIGHT = 65
CORNERS = [(x, y) for x in (LEFT, RIGHT) for y in (28, 112)]
SIX = [*CORNERS, (LEFT, 70), (RIGHT, 70)]
EIGHT = [*CORNERS, *((x, y) for x in (LEFT, RIGHT) for y in (56, 84))]
PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "A": [(MIDDLE, 70)],
    "2": [(MIDDLE, 30), (MIDDLE, 110)],
    "3": [(MIDDLE, 30), (MIDDLE, 70), (MIDDLE, 110)],
    "4": CORNERS,
    "5": [*CORNERS, (MIDDLE, 70)],
    "6": SIX,
    "7": [*SIX, (MIDDLE, 49)],
    "8": [*SIX, (MIDDLE, 49), (MIDDLE, 91)],
    "9": [*EIGHT, (MIDDLE, 70)],
    "T": [*EIGHT, (MIDDLE, 42), (MIDDLE, 98)],
}
PIP_SIZES = {"A": 2.4, "2": 1.3, "3": 1.3, "9": 0.88, "T": 0.88}


def _placed(path: str, x: float, y: float, scale: float = 1) -> str:
    """Return a relative path, about a new origin. A negative scale turns it upside down."""
    steps = f"M{x:g} {y:g}"
    for command, text in re.findall(r"([a-z])([^a-z]*)", path):
        given = [float(number) for number in re.findall(r"-?\d*\.?\d+", text)]
        numbers = [number * scale for number in given]
        if command == "a":  # radii have no sign, and the angle and flags no size
            numbers[:5] = abs(numbers[0]), abs(numbers[1]), *given[2:5]
        steps += command + " ".join(f"{round(number, 2):g}" for number in numbers)
    return steps.replace(" -", "-")


def _face(id: str, art: str, ranks: str, stroke: float, suits: str) -> str:
    return (
        f'<g id="{id}">{art}<path class="rank" stroke-width="{stroke}" d="{ranks}"/>'
        f'<path class="suit" d="{suits}"/></g>'
    )


def _court(card: Card, x: float, y: float, scale: float) -> str:
    return f'<use href="#court-{card[0]}" transform="translate({x} {y}) scale({scale})"/>'


def plain_face(card: Card, marks: Marks) -> str:
    """Draw one big rank and one big suit. The left side shows in a fan, and has room for a coin."""
    rank = marks[f"rank-{card[0]}"]
    suit = marks[f"suit-{card[1]}"]
    art = ""
    big = _placed(suit, 71, 108, 2.3)
    if card[0] in "JQK":
        art = _court(card, 73, 42, 0.73)
        big = _placed(suit, 73, 121.6, 0.56)
    suits = _placed(suit, 23, 63, 1.15) + big
    return _face(f"face-{card}", art, _placed(rank, 10.5, 9, 1.6), 6.4, suits)


def classic_face(card: Card, marks: Marks) -> str:
    """Draw centred pips, with the rank and suit in two corners."""
    rank = marks[f"rank-{card[0]}"]
    suit = marks[f"suit-{card[1]}"]
    size = PIP_SIZES.get(card[0], 0.98)
    art = ""
    pips = [(x, y, size if y <= 70 else -size) for x, y in PIPS.get(card[0], ())]
    if card[0] in "JQK":
        art = _court(card, MIDDLE, 25, 0.73)
        pips = [(MIDDLE, 104.6, 0.56)]
    ranks = _placed(rank, 6.5, 7, 0.85) + _placed(rank, 93.5, 133, -0.85)
    suits = "".join(_placed(suit, *pip) for pip in [(13.3, 37, 0.7), (86.7, 103, -0.7), *pips])
    return _face(f"classic-{card}", art, ranks, 3.6, suits)
