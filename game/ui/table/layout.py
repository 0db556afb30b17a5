"""Where cards lie in a zone, as large as it allows."""

from enum import Enum, auto
from math import ceil, radians, tan
from typing import NamedTuple

from game.rules.cards import Cards, in_order
from game.rules.game import Game

TALL = 1.4
# In card widths:
GAP = 0.07  # between table cards
# A covered card's marks and its centre always show.
LEAST_SHOWN = 0.56
MOST_SHOWN = 0.72
ROW_STEP = 1.18  # A row of the hand covers only the feet of the row behind it.
PROUD = 0.22  # A card that captures stands this much higher, as cards.css has it.
# In pixels:
FINGERTIP = 44
NARROWEST_STRIP = 24.5
LARGEST = 170
CLASSIC = 110  # From this width a card has the classic face.
# A coin needs a card this wide, and this much of it on show.
COIN_CARD = 58
COIN_STRIP = 36
ARC = 8  # height kept for the arc, unless the cards need it
# In degrees:
LEAN_PER_CARD = 2.4
MOST_LEAN = 6.0


class Arrangement(Enum):
    """How the table's cards lie."""

    GROUP = auto()
    POLE = auto()  # in order, standing on it
    LINE = auto()  # in order, hanging from it

    @classmethod
    def of(cls, game: Game) -> "Arrangement":
        if game.unit == "points":
            return cls.GROUP
        return cls.LINE if game.blind else cls.POLE


class Spot(NamedTuple):
    x: float
    y: float
    width: float
    angle: float = 0

    def shifted(self, x: float, y: float) -> "Spot":
        return self._replace(x=self.x + x, y=self.y + y)

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.width * TALL / 2


def _fan_height(rows: int) -> float:
    return PROUD + TALL + ROW_STEP * (rows - 1)


def _fan_size(count: int, rows: int, width: float, height: float) -> float:
    """Return 0 if so few rows would leave too little of each card to tap."""
    others = ceil(count / rows) - 1
    size = min(LARGEST, width / 4, width / (1 + others * LEAST_SHOWN), height / _fan_height(rows))
    return size if width - size >= others * NARROWEST_STRIP else 0


def _step(size: float, columns: int, width: float) -> float:
    """Return how much of a covered card shows."""
    step = min(max(size * MOST_SHOWN, 32), (width - size) / max(columns - 1, 1))
    return max(step, size * LEAST_SHOWN, NARROWEST_STRIP)


def _fan_shape(count: int, width: float, height: float) -> tuple[int, int]:
    """Return the cards' width, and the fewest rows in which they are as wide as they can be."""
    size = 0.0
    strip = 0.0
    rows = 1
    for more in (1, 2, 3):
        larger = _fan_size(count, more, width, height - ARC)
        wider = _step(larger, ceil(count / more), width)
        if larger > size or (larger == size and wider > strip):
            size = larger
            strip = wider
            rows = more
    if size < FINGERTIP:  # The cards keep a fingertip's width, and may have to scroll sideways.
        size = max(FINGERTIP * 0.75, min(FINGERTIP, height / _fan_height(1)))
        fitting = [n for n in (1, 2, 3) if n == 1 or _fan_height(n) * size <= height]
        across = max(1 + (width - size) // NARROWEST_STRIP, 1)
        rows = next((n for n in fitting if n * across >= count), fitting[-1])
    return int(size), rows


def hand(count: int, width: float, height: float) -> list[Spot]:
    """Hold the cards overlapped, centred and arced. The back row comes first."""
    if not count:
        return []
    inset = min(width * 0.012, 8)  # The end cards lean out this far.
    width -= 2 * inset
    size, rows = _fan_shape(count, width, height)
    columns = ceil(count / rows)
    step = _step(size, columns, width)
    reach = max(step * (columns - 1) / 2, 1)
    spare = max(height - size * _fan_height(rows), 0)
    lean = min(MOST_LEAN, LEAN_PER_CARD * (columns - 1) / 2)
    if (drop := reach * tan(radians(lean)) / 2) > spare:
        lean = lean * spare / drop
        drop = spare
    middle = inset + max(width / 2, reach + size / 2)
    top = (spare - drop) / 2 + size * PROUD
    spots = []
    for place in range(count):
        row, column = divmod(place, columns)
        along = (column - (min(columns, count - row * columns) - 1) / 2) * step / reach
        x = middle + along * reach - size / 2
        y = top + row * size * ROW_STEP + drop * along**2
        spots.append(Spot(round(x, 1), round(y, 1), size, round(lean * along, 1)))
    return spots


def has_room_for_coins(spots: list[Spot]) -> bool:
    strip = spots[1].x - spots[0].x if len(spots) > 1 else COIN_STRIP
    return bool(spots) and spots[0].width >= COIN_CARD and strip >= COIN_STRIP


def packets(count: int, width: float, height: float) -> list[Spot]:
    """Give each person at this device a column with one big packet in it."""
    column = width / count
    size = int(min(LARGEST, column * 0.8, height / TALL))
    top = round((height - size * TALL) / 2, 1)
    return [Spot(round(column * (n + 0.5) - size / 2, 1), top, size) for n in range(count)]


def _widest(count: int, width: float, height: float, step: float) -> tuple[float, int]:
    """Return the widest card that fits, and its rows. Another row must make cards 6% wider."""
    best = (0.0, 1)
    for rows in range(1, 6):
        across = width / (1 + (ceil(count / rows) - 1) * step)
        size = min(LARGEST, width / 4, across, height / (rows * (TALL + GAP) - GAP))
        if size > best[0] * 1.06:
            best = (size, rows)
    return best


def table(count: int, width: float, height: float) -> list[Spot]:
    """Lay cards in reading order. There is room for four, so the size seldom changes."""
    if not count:
        return []
    size, rows = _widest(max(count, 4), width, height, 1 + GAP)
    if size < FINGERTIP:
        size, rows = _widest(count, width, height, LEAST_SHOWN + GAP / 2)
        size = min(size, FINGERTIP + 6)
    if count * size * (1 + GAP) - size * GAP <= width:
        rows = 1
    size = int(size)
    columns = ceil(count / rows)
    across = min(size * (1 + GAP), (width - size) / max(columns - 1, 1))
    down = size * (TALL + GAP)
    left = (width - size - across * (columns - 1)) / 2
    top = max(0, (height - size * TALL - down * ((count - 1) // columns)) / 2)
    places = (divmod(place, columns) for place in range(count))
    return [Spot(round(left + across * x, 1), round(top + down * y, 1), size) for y, x in places]


def group(count: int, width: float, height: float) -> list[Spot]:
    """Lay cards as `table` does, but with a short last row in the middle."""
    spots = table(count, width, height)
    if not spots:
        return []
    last_row = [spot for spot in spots if spot.y == spots[-1].y]
    shift = round((max(spot.x for spot in spots) - spots[-1].x) / 2, 1)
    return spots[: -len(last_row)] + [spot.shifted(shift, 0) for spot in last_row]


def line(count: int, width: float, height: float) -> list[Spot]:
    """Hang cards in one piece, overlapping as they must, or in rows if they would be too small."""
    size = int(min(LARGEST, width / 4.4, height / TALL, width / (1 + (count - 1) * LEAST_SHOWN)))
    if size < min(FINGERTIP, int(height / TALL)):
        return table(count, width, height)
    step = min(size * (1 + GAP), (width - size) / max(count - 1, 1))
    left = (width - size - step * (count - 1)) / 2
    top = round(max(height - min(LARGEST, width / 4.4) * TALL, 0) / 3)
    return [Spot(round(left + step * place, 1), top, size) for place in range(count)]


def filling_gaps(places: Cards, cards: Cards) -> Cards:
    """Return the places with each new card in one that has been left, or else after the rest."""
    new = [card for card in cards if card not in places]
    kept = [new.pop(0) if new and card not in cards else card for card in places]
    return (*kept, *new)


def on_top_of(under: Spot, width: float) -> Spot:
    """Return where a card lands on the one that it takes, leaving that one's rank in view."""
    if under.x + under.width * 1.45 > width:
        return under.shifted(0, under.width * 0.5)
    return under.shifted(under.width * 0.45, under.width * 0.1)


def sorted_hand(game: Game, cards: Cards, order: str) -> Cards:
    """Return the hand in the chosen order. Rank is the only order where cards have no points."""
    by_rank = cards if game.blind else in_order(cards)
    if order == "rank" or game.unit == "cards":
        return by_rank
    key = game.pairing_group if order == "pairing" else lambda card: -game.worth((card,))
    return tuple(sorted(by_rank, key=key))
