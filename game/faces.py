"""Each card's face, composed from the drawings in assets/art that every page carries."""

from collections.abc import Sequence

from .rules.cards import FACE_DOWN, Card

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


def _pip(suit: str, x: float, y: float, scale: float = 1, upright: bool = True) -> str:
    size = f"{scale} {scale if upright else -scale}"
    return f'<use href="#suit-{suit}" transform="translate({x} {y}) scale({size})"/>'


def _drawing(card: Card) -> str:
    if card == FACE_DOWN:
        return '<use href="#back"/>'
    rank, suit = card[0], card[1]
    corner = f'<use href="#rank-{rank}" x="7.5" y="8.5"/>{_pip(suit, 15.5, 47)}'
    if rank in "JQK":
        middle = f'<use href="#court-{rank}" x="62" y="6"/>{_pip(suit, 62, 115, 0.75)}'
        return corner + middle
    if rank == "A":
        middle = f'<use href="#halo" x="55" y="76"/>{_pip(suit, 55, 76, 1.6)}'
    else:
        scale = 1.1 if rank in "23" else 0.8 if rank in "9T" else 0.88
        middle = "".join(_pip(suit, x, y, scale, upright=y <= 70) for x, y in PIPS[rank])
    far_corner = f'<g transform="translate(97.5 137) scale(-.66)">{corner}</g>'
    return corner + middle + far_corner


def face(card: Card) -> str:
    return f'<svg viewBox="0 0 100 140" aria-hidden="true">{_drawing(card)}</svg>'
