"""Each card's face, composed from the marks in assets/art.

All of a card's pips make one path. A browser styles and paints each element separately, and a
table of cards with an element a pip costs it a frame.
"""

import re
from collections.abc import Mapping, Sequence

from game.rules.cards import Card

Marks = Mapping[str, str]  # path data, by id

RANK, SUIT = 1.6, 1.5  # the sizes of the marks at the left, which show in a fan
LEFT, MIDDLE, RIGHT = 62, 73, 84
CORNERS = [(x, y) for x in (LEFT, RIGHT) for y in (24, 116)]
SIX = [*CORNERS, (LEFT, 70), (RIGHT, 70)]
EIGHT = [*CORNERS, *((x, y) for x in (LEFT, RIGHT) for y in (55, 85))]
PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "A": [(MIDDLE, 106)],
    "2": [(MIDDLE, 30), (MIDDLE, 110)],
    "3": [(MIDDLE, 28), (MIDDLE, 70), (MIDDLE, 112)],
    "4": CORNERS,
    "5": [*CORNERS, (MIDDLE, 70)],
    "6": SIX,
    "7": [*SIX, (MIDDLE, 47)],
    "8": [*SIX, (MIDDLE, 47), (MIDDLE, 93)],
    "9": [*EIGHT, (MIDDLE, 70)],
    "T": [*EIGHT, (MIDDLE, 39.5), (MIDDLE, 100.5)],
}
PIP_SIZES = {"A": 1.35, "2": 1.3, "3": 1.3, "9": 0.88, "T": 0.88}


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


def card_face(card: Card, marks: Marks) -> str:
    """The foot of the left side is kept for the card's points."""
    rank, suit = marks[f"rank-{card[0]}"], marks[f"suit-{card[1]}"]
    size, art = PIP_SIZES.get(card[0], 0.98), ""
    pips = [(x, y, size if y <= 70 or card[0] == "A" else -size) for x, y in PIPS.get(card[0], ())]
    if card[0] in "JQK":
        art = f'<use href="#court-{card[0]}" transform="translate({MIDDLE} 42) scale(.73)"/>'
        pips = [(MIDDLE, 121.6, 0.56)]
    elif card[0] == "A":
        art = f'<use href="#halo" transform="translate({MIDDLE} 106) scale(.84)"/>'
    suits = "".join(_placed(suit, *pip) for pip in [(23, 67, SUIT), *pips])
    return (
        f'<g id="face-{card}">{art}<path class="rank" stroke-width="6.4" '
        f'd="{_placed(rank, 10.5, 10, RANK)}"/><path class="suit" d="{suits}"/></g>'
    )
