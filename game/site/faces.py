"""Each card's two faces, composed from the marks in assets/art.

All of a card's pips make one path. A browser styles and paints each element separately, and a
table of cards with an element a pip costs it a frame.
"""

import re
from collections.abc import Mapping, Sequence

from game.rules.cards import Card

Marks = Mapping[str, str]  # path data, by id

INDEX, INDEX_SUIT = 0.8, 0.56  # the size of a full face's corners
SMALL_RANK, SMALL_SUIT = 2.0, 2.05
LEFT, MIDDLE, RIGHT = 34.5, 50, 65.5
CORNERS = [(x, y) for x in (LEFT, RIGHT) for y in (28, 112)]
SIX = [*CORNERS, (LEFT, 70), (RIGHT, 70)]
EIGHT = [*CORNERS, *((x, y) for x in (LEFT, RIGHT) for y in (56, 84))]
PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "2": [(MIDDLE, 32), (MIDDLE, 108)],
    "3": [(MIDDLE, 32), (MIDDLE, 70), (MIDDLE, 108)],
    "4": CORNERS,
    "5": [*CORNERS, (MIDDLE, 70)],
    "6": SIX,
    "7": [*SIX, (MIDDLE, 49)],
    "8": [*SIX, (MIDDLE, 49), (MIDDLE, 91)],
    "9": [*EIGHT, (MIDDLE, 70)],
    "T": [*EIGHT, (MIDDLE, 42), (MIDDLE, 98)],
}


def _placed(path: str, x: float, y: float, scale: float = 1) -> str:
    """A relative path, about a new origin. A negative scale turns it upside down."""
    steps = f"M{x:g} {y:g}"
    for command, text in re.findall(r"([a-z])([^a-z]*)", path):
        given = [float(number) for number in re.findall(r"-?\d*\.?\d+", text)]
        numbers = [number * scale for number in given]
        if command == "a":  # radii have no sign, and the angle and flags no size
            numbers[:5] = abs(numbers[0]), abs(numbers[1]), *given[2:5]
        steps += command + " ".join(f"{round(number, 2):g}" for number in numbers)
    return steps.replace(" -", "-")


def _group(id: str, ranks: str, stroke: float, suits: str, art: str = "") -> str:
    return (
        f'<g id="{id}"><path class="rank" stroke-width="{stroke:g}" d="{ranks}"/>{art}'
        f'<path class="suit" d="{suits}"/></g>'
    )


def full_face(card: Card, marks: Marks) -> str:
    rank, suit = marks[f"rank-{card[0]}"], marks[f"suit-{card[1]}"]
    ranks, art = _placed(rank, 7, 8, INDEX), ""
    pips: list[tuple[float, float, float]] = [(13.4, 36.5, INDEX_SUIT)]
    if card[0] in "JQK":
        art = f'<use href="#court-{card[0]}" x="60" y="6"/>'
        pips.append((60, 115, 0.75))
    else:
        ranks += _placed(rank, 93, 132, -INDEX)
        pips.append((86.6, 103.5, -INDEX_SUIT))
    if card[0] == "A":
        art = '<use href="#halo" x="50" y="70"/>'
        pips.append((50, 70, 1.6))
    scale = 1.25 if card[0] in "23" else 0.92 if card[0] in "9T" else 1.02
    pips += [(x, y, scale if y <= 70 else -scale) for x, y in PIPS.get(card[0], ())]
    return _group(f"face-{card}", ranks, 3.4, "".join(_placed(suit, *pip) for pip in pips), art)


def small_face(card: Card, marks: Marks) -> str:
    """The foot is left for the points."""
    rank = _placed(marks[f"rank-{card[0]}"], 50 - 8 * SMALL_RANK, 14, SMALL_RANK)
    return _group(f"small-{card}", rank, 8, _placed(marks[f"suit-{card[1]}"], 50, 90, SMALL_SUIT))
