"""Where cards lie in a zone, as large as it allows, and which face each can show."""

from typing import NamedTuple

from game.rules.cards import Card, Cards, in_order
from game.rules.game import Game
from game.rules.view import View
from game.text.pictures import Face

TALL = 1.4
GAP = 0.07  # between cards, in widths
OVERLAPPED = 0.6  # the least of a card's width that shows
# Widths, in pixels.
FINGERTIP = 44
FULL_FACE = 74  # pips are legible from here up
LARGEST = 124
# The hand closes up only when this many cards are left.
CLOSING_UP = (16, 8, 4)

Places = tuple[Card | None, ...]


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    face: Face = "small"

    def shifted(self, x: float, y: float) -> "Spot":
        return Spot(self.x + x, self.y + y, self.width, self.face)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.width * TALL / 2


def _widest(count: int, width: float, height: float, step: float) -> tuple[float, int]:
    """The widest card that fits, and in how many rows. Another row must make cards 6% wider."""
    best = (0.0, 1)
    for rows in range(1, 6):
        across = width / (1 + (-(-count // rows) - 1) * step)
        size = min(LARGEST, width / 4, across, height / (rows * (TALL + GAP) - GAP))
        if size > best[0] * 1.06:
            best = (size, rows)
    return best


def _grid(count: int, size: int, rows: int, width: float, height: float, even: bool) -> list[Spot]:
    columns = -(-count // rows)
    rows = -(-count // columns)
    across = max(size * OVERLAPPED, min(size * (1 + GAP), (width - size) / max(columns - 1, 1)))
    down = size * (TALL + GAP)
    top = max(0, (height - size * TALL - down * (rows - 1)) / 2)
    face: Face = "left" if across < size * 0.9 else "full" if size >= FULL_FACE else "small"
    spots = []
    for place in range(count):
        row, column = divmod(place, columns)
        in_row = min(columns, count - row * columns) if even else columns
        left = max(0, (width - size - across * (in_row - 1)) / 2)
        spots.append(Spot(round(left + across * column, 1), round(top + down * row, 1), size, face))
    return spots


def hand(count: int, width: float, height: float) -> list[Spot]:
    """Cards stay as wide as a fingertip: they overlap if they must, and then scroll sideways."""
    if not count:
        return []
    size, rows = _widest(count, width, height, 1 + GAP)
    if size < FINGERTIP:
        size = max(FINGERTIP * 0.75, min(FINGERTIP, height / TALL))
        rows = max(1, int((height / size + GAP) / (TALL + GAP)))
    return _grid(count, int(size), rows, width, height, even=True)


def table(count: int, width: float, height: float) -> list[Spot]:
    """In reading order. Sized for four at least, so that the size doesn't change at every turn."""
    if not count:
        return []
    size, rows = _widest(max(count, 4), width, height, 1 + GAP)
    if size < FINGERTIP * 0.8:
        size, rows = _widest(count, width, height, OVERLAPPED)
        size = min(size, FINGERTIP)
    if count * size * (1 + GAP) - size * GAP <= width:
        rows = 1
    return _grid(count, int(size), rows, width, height, even=False)


def sorted_hand(game: Game, cards: Cards, order: str) -> Cards:
    """Rank is the only order where cards have no points."""
    by_rank = cards if game.blind else in_order(cards)
    if order == "rank" or game.unit == "cards":
        return by_rank
    key = game.pairing_group if order == "pairing" else lambda card: -game.worth((card,))
    return tuple(sorted(by_rank, key=key))


def hand_places(game: Game, view: View, order: str) -> Places:
    """The hand, with a gap for each card played since it last closed up."""
    played = tuple(past.move.card for past in view.past if past.seat == view.seat)
    held = len(view.hand)
    dealt = held + len(played)
    size = min((n for n in CLOSING_UP if held <= n <= dealt * 0.7), default=dealt)
    gaps = played[dealt - size :] if held else ()
    cards = sorted_hand(game, view.hand + gaps, order)
    return tuple(None if card in gaps else card for card in cards)
