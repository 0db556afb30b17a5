"""Each card's face, composed from the marks in assets/art.

All of a card's pips make one path. A browser styles and paints each element separately, and a
table of cards with an element a pip costs it a frame.
"""

import re
from collections.abc import Mapping, Sequence

from game.rules.cards import Card

Marks = Mapping[str, str]  # path data, by id

FAR = 0.66  # the size of the far corner's index
LEFT, MIDDLE, RIGHT = 39.5, 52, 64.5
CORNERS = [(x, y) for x in (LEFT, RIGHT) for y in (27, 113)]
SIX = [*CORNERS, (LEFT, 70), (RIGHT, 70)]
EIGHT = [*CORNERS, *((x, y) for x in (LEFT, RIGHT) for y in (56, 84))]
PIPS: dict[str, Sequence[tuple[float, float]]] = {
    "2": [(MIDDLE, 32), (MIDDLE, 108)],
    "3": [(MIDDLE, 32), (MIDDLE, 70), (MIDDLE, 108)],
    "4": CORNERS,
    "5": [*CORNERS, (MIDDLE, 70)],
    "6": SIX,
    "7": [*SIX, (MIDDLE, 48.5)],
    "8": [*SIX, (MIDDLE, 48.5), (MIDDLE, 91.5)],
    "9": [*EIGHT, (MIDDLE, 70)],
    "T": [*EIGHT, (MIDDLE, 41.5), (MIDDLE, 98.5)],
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


def drawing(card: Card, marks: Marks) -> str:
    rank, suit = marks[f"rank-{card[0]}"], marks[f"suit-{card[1]}"]
    parts = f'<path class="rank" d="{_placed(rank, 7.5, 8.5)}"/>'
    pips: list[tuple[float, float, float]] = [(15.5, 47, 1)]
    if card[0] in "JQK":
        parts += f'<use href="#court-{card[0]}" x="62" y="6"/>'
        pips.append((62, 115, 0.75))
    else:
        parts += f'<path class="rank far" d="{_placed(rank, 92.55, 131.39, -FAR)}"/>'
        pips.append((87.27, 105.98, -FAR))
    if card[0] == "A":
        parts += '<use href="#halo" x="55" y="76"/>'
        pips.append((55, 76, 1.6))
    scale = 1.1 if card[0] in "23" else 0.8 if card[0] in "9T" else 0.88
    pips += [(x, y, scale if y <= 70 else -scale) for x, y in PIPS.get(card[0], ())]
    outline = "".join(_placed(suit, *pip) for pip in pips)
    return f'<g id="face-{card}">{parts}<path fill="currentColor" d="{outline}"/></g>'
