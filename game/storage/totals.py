"""Running totals by device, game, seats and level: exact, mergeable, and of bounded size."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from game.formats.fields import count_field, field, list_field, typed
from game.match.counting import COUNTED_UNDER
from game.match.result import Result
from game.rules import GAMES
from game.rules.cards import DECK
from game.rules.errors import Malformed, excerpt
from game.storage.recent_keys import appended, joined

BARS = 14


def bar_width(game: str) -> int:
    """How many scores share one bar of the chart."""
    kind = GAMES[game]
    return -(-kind(kind.seat_counts[-1]).worth(DECK) // BARS)


class Total(NamedTuple):
    won: int = 0
    drawn: int = 0
    lost: int = 0
    points: int = 0
    best: int = 0
    streak: int = 0  # of wins, up to the last game
    longest: int = 0
    last_at: int = 0
    bars: tuple[int, ...] = (0,) * BARS

    @property
    def played(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def mean(self) -> float:
        return self.points / max(self.played, 1)

    def after(self, result: Result) -> "Total":
        outcome, score = result.outcome, result.score
        streak = self.streak + 1 if outcome == "won" else 0
        bar = min(max(score, 0) // bar_width(result.game), BARS - 1)
        return Total(
            won=self.won + (outcome == "won"),
            drawn=self.drawn + (outcome == "drawn"),
            lost=self.lost + (outcome == "lost"),
            points=self.points + score,
            best=max(self.best, score if result.may_be_best else 0),
            streak=streak,
            longest=max(self.longest, streak),
            last_at=result.at,
            bars=tuple(games + (place == bar) for place, games in enumerate(self.bars)),
        )


def combined(totals: Iterable[Total]) -> Total:
    totals = [Total(), *totals]
    latest = max(totals, key=lambda total: total.last_at)
    return latest._replace(
        won=sum(total.won for total in totals),
        drawn=sum(total.drawn for total in totals),
        lost=sum(total.lost for total in totals),
        points=sum(total.points for total in totals),
        best=max(total.best for total in totals),
        longest=max(total.longest for total in totals),
        bars=tuple(map(sum, zip(*(total.bars for total in totals), strict=True))),
    )


class Row(NamedTuple):
    device: str
    game: str
    seats: int  # 0 for games from format 1, which didn't say
    level: str


class Totals(NamedTuple):
    """Each device adds only to its own rows, so of two copies the fuller row is the newer."""

    device: str
    rows: dict[Row, Total]
    deal_keys: str = ""  # These are of the latest deals that have a result, with spaces between.

    def total(self, game: str, level: str | None = None, seats: int | None = None) -> Total:
        return combined(
            total
            for row, total in self.rows.items()
            if row.game == game and level in (None, row.level) and seats in (None, row.seats)
        )

    def after(self, result: Result) -> "Totals":
        """A deal's first result stands."""
        if result.deal_key in self.deal_keys:
            return self
        row = Row(self.device, result.game, result.seats, result.level)
        rows = self.rows | {row: self.rows.get(row, Total()).after(result)}
        return Totals(self.device, rows, appended(self.deal_keys, result.deal_key))

    def merged(self, other: "Totals", now: int) -> "Totals":
        fuller = {
            row: total._replace(last_at=min(total.last_at, now))
            for row, total in other.rows.items()
            if total.played > self.rows.get(row, Total()).played
        }
        return Totals(self.device, self.rows | fuller, joined(other.deal_keys, self.deal_keys))

    def to_data(self) -> dict[str, Any]:
        rows = [row._asdict() | total._asdict() for row, total in self.rows.items()]
        return {"device": self.device, "rows": rows, "counted": self.deal_keys}


def read_totals(data: dict[str, Any]) -> Totals:
    rows = {}
    for item in field(data, "rows", list):
        row = typed(item, dict, "rows[]")
        game, level = field(row, "game", str), field(row, "level", str)
        seats, bars = field(row, "seats", int, 0), list_field(row, "bars", int)
        if game not in GAMES:
            raise Malformed("error.game", game=excerpt(game), allowed=", ".join(GAMES))
        if level not in COUNTED_UNDER:
            raise Malformed("error.value", field="level", found=excerpt(level))
        if seats and seats not in GAMES[game].seat_counts:
            raise Malformed("error.value", field="seats", found=excerpt(seats))
        counts: list[Any] = [
            count_field(row, name, name == "points") for name in Total._fields[:-1]
        ]
        total = Total(*counts)._replace(bars=bars)
        if len(bars) != BARS or min(bars) < 0 or sum(bars) != total.played:
            raise Malformed("error.value", field="bars", found=excerpt(list(bars)))
        rows[Row(field(row, "device", str), game, seats, level)] = total
    return Totals(field(data, "device", str), rows, field(data, "counted", str, ""))
