"""Counts the games that merging would lose where format 2's storage was copied to another device.

Both devices then added to one row, and a merge keeps only the fuller copy of a row. The other's
games are known by their keys, and are counted again from those that are still kept.
"""

from collections.abc import Iterable

from game.match import counting
from game.match.match import Match
from game.match.progress import Progress
from game.results.moment import Moment
from game.results.older_totals import OlderTotals, Row, Rows
from game.results.result import Result
from game.results.total import Total
from game.storage.store import REMEMBERED


def rows_for_lost_games(loser: OlderTotals, other: OlderTotals, matches: Iterable[Match]) -> Rows:
    """Return a row for each game that only the loser counted, in a row that gives way."""
    only_its_own = loser.deal_keys - other.deal_keys
    diverged = only_its_own and other.deal_keys - loser.deal_keys
    if not diverged or len(other.deal_keys) >= REMEMBERED:  # A full list has forgotten some.
        return {}
    merged = loser.merged(other).older
    results = _results(matches, only_its_own)
    rows: Rows = {}
    for row in (row for row in loser.older if merged[row] != loser.older[row]):
        at_table = {
            row._replace(device=result.id): Total().after([result])
            for result in results
            if (result.game, result.seats, result.level) == row.table
        }
        missing = _played(other.older, row) + len(at_table) - _played(merged | rows, row)
        uncounted = [row for row in at_table if row not in merged][: max(missing, 0)]
        rows |= {row: at_table[row] for row in uncounted}
    return rows


def _played(rows: Rows, like: Row) -> int:
    return sum(total.played for row, total in rows.items() if row.table == like.table)


def _results(matches: Iterable[Match], deal_keys: frozenset[str]) -> list[Result]:
    results = []
    for match in matches:
        for record, players, flags in match.games():
            game = Match(match.id, Progress.of(record), players, flags=flags)
            if game.over and game.deal_key in deal_keys:
                results.append(counting.result(game, Moment(match.version.saved_at, 0)))
    return list(filter(None, results))
