"""Totals for results that the log doesn't hold one by one."""

from typing import Any, NamedTuple

from game.formats.fields import field, list_field, require
from game.results.daily_scores import DailyScores, read_daily_scores
from game.results.envelopes import (
    NO_ENVELOPES,
    Envelopes,
    read_envelopes,
    with_more,
    write_envelopes,
)
from game.results.result import COUNTED_UNDER, Result
from game.results.total import Total, read_total
from game.rules import GAMES


class Row(NamedTuple):
    device: str
    game: str
    seats: int  # 0 for games from format 1, which didn't say
    level: str

    @property
    def table(self) -> tuple[str, int, str]:
        return self.game, self.seats, self.level


Rows = dict[Row, Total]
NO_ROWS: Rows = {}


def row_of(result: Result) -> Row:
    return Row(result.device, result.game, result.seats, result.level)


def _fuller(ours: Rows, theirs: Rows) -> Rows:
    """Return the fuller copy of each row.

    A device adds only to its own rows, so of two copies of a row the fuller has everything.
    """
    both = [*ours.items(), *theirs.items()]
    return dict(sorted(both, key=lambda pair: (pair[0], pair[1].played, -pair[1].last_at, pair[1])))


class OlderTotals(NamedTuple):
    older: Rows = NO_ROWS  # the running totals of formats 1 and 2
    deal_keys: frozenset[str] = frozenset()  # of the latest deals that those counted
    folded: Rows = NO_ROWS  # Formats 3 and 4 summed their oldest results, with the game's streaks.
    daily: DailyScores = DailyScores({})
    envelopes: Envelopes = NO_ENVELOPES

    @property
    def last_at(self) -> int:
        return max(
            (total.last_at for total in (*self.older.values(), *self.folded.values())), default=0
        )

    def has_result(self, id: str, day: str) -> bool:
        """Whether a daily deal's date, or any other game's deal, is known to have been counted."""
        return day in self.daily.scores if day else id[:8] in self.deal_keys

    def holds(self, result: Result) -> bool:
        folded = self.folded and self.folded.get(row_of(result))
        was_folded = bool(folded and result.ended_ms <= folded.last_at)
        return was_folded or self.has_result(result.id, result.day)

    def merged(self, other: "OlderTotals") -> "OlderTotals":
        return OlderTotals(
            _fuller(self.older, other.older),
            self.deal_keys | other.deal_keys,
            _fuller(self.folded, other.folded),
            self.daily.merged(other.daily),
            with_more(self.envelopes, other.envelopes.items()),
        )

    def no_later_than(self, now: int) -> "OlderTotals":
        """Return the totals with none dated after now.

        A total dated in the future would hold the streak still until then.
        """
        older = {
            row: total._replace(last_at=min(total.last_at, now))
            for row, total in self.older.items()
        }
        return self._replace(older=older)

    def to_data(self) -> dict[str, Any]:
        rows, folded = (
            [row._asdict() | total._asdict() for row, total in part.items()]
            for part in (self.older, self.folded)
        )
        keys = " ".join(sorted(self.deal_keys))
        data = {"rows": rows, "counted": keys, "folded": folded, "daily": self.daily._asdict()}
        return data | write_envelopes(self.envelopes)


def _read_rows(data: dict[str, Any], name: str) -> Rows:
    rows = {}
    for row in list_field(data, name, dict):
        game = field(row, "game", str)
        level = field(row, "level", str)
        seats = field(row, "seats", int, 0)
        require(row, "game", game in GAMES)
        require(row, "level", level in COUNTED_UNDER)
        require(row, "seats", seats in (0, *GAMES[game].seat_counts))
        rows[Row(field(row, "device", str), game, seats, level)] = read_total(row)
    return rows


def read_older_totals(data: dict[str, Any]) -> OlderTotals:
    """Those of formats 1 and 2 lack the later fields."""
    field(data, "rows", list)
    keys = frozenset(field(data, "counted", str, "").split())
    daily = read_daily_scores(field(data, "daily", dict, {"scores": {}, "offset": 0}))
    return OlderTotals(
        _read_rows(data, "rows"), keys, _read_rows(data, "folded"), daily, read_envelopes(data)
    )
