"""Where cards lie in a zone, as large as it allows."""

from typing import NamedTuple

from game.rules.cards import Cards
from game.rules.game import Game

TALL = 1.4
OVERLAPPED = 0.56  # over half of each card shows: its corner, and its centre for a pointer
APART = 1.07
SMALLEST = 44
COMFORTABLE = 68
LARGEST = 136


class Spot(NamedTuple):
    x: float
    y: float
    width: float

    def shifted(self, x: float, y: float) -> "Spot":
        return Spot(self.x + x, self.y + y, self.width)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.width * TALL / 2


def _largest(count: int, width: float, height: float, step: float) -> tuple[float, int]:
    """The widest card that fits, and in how many rows. Another row must make cards 6% wider."""
    best = (0.0, 1)
    for rows in range(1, 5):
        columns = -(-count // rows)
        across, down = width / (1 + (columns - 1) * step), height / (1 + (rows - 1) * step) / TALL
        size = min(LARGEST, width / 3.4, across, down)
        if size > best[0] * 1.06:
            best = (size, rows)
    return best


def _grid(count: int, size: float, rows: int, room: tuple[float, float], even: bool) -> list[Spot]:
    width, height = room
    columns = -(-count // rows)
    rows = -(-count // columns)
    across = max(size * OVERLAPPED, min(size * APART, (width - size) / max(columns - 1, 1)))
    down = min(size * (TALL + APART - 1), (height - size * TALL) / max(rows - 1, 1))
    top = (height - size * TALL - down * (rows - 1)) / 2
    spots = []
    for place in range(count):
        row, column = divmod(place, columns)
        in_row = min(columns, count - row * columns) if even else columns
        left = max(0, (width - size - across * (in_row - 1)) / 2)
        spots.append(Spot(round(left + across * column, 1), round(top + down * row, 1), size))
    return spots


def hand(count: int, width: float, height: float) -> list[Spot]:
    """Cards stay as wide as a fingertip; if they don't fit, the hand scrolls sideways."""
    if not count:
        return []
    size, rows = _largest(count, width, height, APART)
    if size < COMFORTABLE:
        size, rows = _largest(count, width, height, OVERLAPPED)
        size = min(size, COMFORTABLE * 1.12)
    if size < SMALLEST:
        rows = max(1, int((height / TALL / SMALLEST - 1) / OVERLAPPED) + 1)
        size = max(
            SMALLEST * 0.75, min(SMALLEST * 1.25, height / TALL / (1 + (rows - 1) * OVERLAPPED))
        )
    return _grid(count, int(size), rows, (width, height), even=True)


def table(count: int, width: float, height: float, as_row: bool) -> list[Spot]:
    """In reading order. Sized for four at least, so that the size doesn't change at every turn."""
    if not count:
        return []
    size, rows = _largest(max(count, 4), width, height, APART)
    in_line = min(width / (1 + (count - 1) * OVERLAPPED), height / TALL, COMFORTABLE * 1.12)
    if as_row and rows > 1 and in_line >= SMALLEST * 1.2:  # overlap, to keep the row whole
        size, rows = in_line, 1
    elif size < SMALLEST * 1.2:
        tight, rows = _largest(max(count, 4), width, height, OVERLAPPED)
        size = min(tight, SMALLEST * 1.2)
    if count * size * APART - size * (APART - 1) <= width:
        rows = 1
    return _grid(count, int(size), rows, (width, height), even=False)


def sorted_hand(game: Game, cards: Cards, order: str) -> Cards:
    """A view's hand is sorted by rank, which is the only order where cards have no points."""
    if order == "rank" or game.unit == "cards":
        return cards
    key = game.pairing_group if order == "pairing" else lambda card: -game.worth((card,))
    return tuple(sorted(cards, key=key))
