"""Every counted result, in the order played. All figures are worked out from this."""

from bisect import bisect
from collections.abc import Iterable
from typing import NamedTuple

from game.cast.characters import CAST
from game.players.levels import LEVELS
from game.results.daily_scores import DailyScores
from game.results.envelopes import Envelopes, envelopes_after
from game.results.older_totals import OlderTotals, Rows
from game.results.rank import Grade, latest_grades
from game.results.result import Result
from game.results.total import Total, combined
from game.rules import GAMES

CLOCKS_DIFFER = 5 * 60_000  # milliseconds that one right clock may be ahead of another


class Figures(NamedTuple):
    """What the table and the front page show."""

    totals: dict[str, Total]  # by game
    daily: DailyScores
    length: int  # in results
    envelopes: Envelopes
    grades: tuple[Grade, ...]

    @property
    def last_at(self) -> int:
        return max(total.last_at for total in self.totals.values())

    @property
    def played(self) -> int:
        return sum(total.played for total in self.totals.values())

    def after(self, result: Result) -> "Figures":
        totals = self.totals | {result.game: self.totals[result.game].after([result])}
        won = envelopes_after(self.envelopes, [result])
        grades = latest_grades(self.grades, [result])
        return Figures(totals, self.daily.after([result]), self.length + 1, won, grades)


class Log(NamedTuple):
    results: tuple[Result, ...] = ()
    older_totals: OlderTotals = OlderTotals()

    @classmethod
    def of(cls, results: Iterable[Result], older_totals: OlderTotals) -> "Log":
        """Return the log of the results that stand.

        Of two results for one deal, one that was played stands, and then the earlier.

        The older totals' are the earliest.
        """
        standing: dict[str, Result] = {}
        for result in sorted(
            results,
            key=lambda result: (
                result.claimed,
                result.ended_ms,
                -result.tenths_dropped,
                not result.par,
                result,
            ),
        ):
            standing.setdefault(result.key, result)
        return cls(
            tuple(sorted(r for r in standing.values() if not older_totals.holds(r))), older_totals
        )

    def merged(self, other: "Log") -> "Log":
        return Log.of(self.results + other.results, self.older_totals.merged(other.older_totals))

    def no_later_than(self, now: int) -> "Log":
        """Return the log with results that a wrong clock dated in the future moved back.

        They keep their order, and come straight after the rest: so never after a later game.
        """
        older_totals = self.older_totals.no_later_than(now)
        results = [result for result in self.results if result.ended_ms <= now + CLOCKS_DIFFER]
        last = max([older_totals.last_at, *(result.ended_ms for result in results)])
        future = sorted(result for result in self.results if result.ended_ms > now + CLOCKS_DIFFER)
        results += (result._replace(ended_ms=ms) for ms, result in enumerate(future, last + 1))
        return Log(tuple(results), older_totals)

    def figures(self) -> Figures:
        totals = {game: self.total(game) for game in GAMES}
        won = envelopes_after(self.older_totals.envelopes, self.results)
        daily = self.older_totals.daily.after(self.results)
        grades = latest_grades((), self.results)
        return Figures(totals, daily, len(self.results), won, grades)

    def total(self, game: str) -> Total:
        """Return a game's total.

        Each older device's total takes its place among the results by its last game.
        """
        older = _of_game(self.older_totals.older, game)
        results = self._results_of(game)
        total = combined(_of_game(self.older_totals.folded, game).values())
        devices = {row.device for row in older}
        blocks = (
            combined(older[row] for row in older if row.device == device) for device in devices
        )
        for block in sorted(blocks, key=lambda block: (block.last_at, block)):
            before = bisect(results, block.last_at, key=lambda result: result.ended_ms)
            total = total.after(results[:before])
            results = results[before:]
            unbroken = block.streak == block.played and block.last_at > total.last_at
            streak = block.streak + total.streak if unbroken else block.streak
            total = combined(
                [total, block._replace(streak=streak, longest=max(block.longest, streak))]
            )
        return total.after(results)

    def by_table(self, game: str) -> dict[tuple[int, str], Total]:
        """Return a total for each number of seats and level. Their streaks mean nothing."""
        groups: dict[tuple[int, str], list[Result]] = {}
        for result in self._results_of(game):
            groups.setdefault((result.seats, result.level), []).append(result)
        totals = {table: Total().after(results) for table, results in groups.items()}
        for row, total in self._older_rows_of(game).items():
            table = row.seats, row.level
            totals[table] = combined([totals.get(table, Total()), total])
        return totals

    def by_character(self, game: str) -> dict[str, Total]:
        """Return the total against each character.

        The older totals know only a game's level, so they count against that level's character.
        """
        results = self._results_of(game)
        rows = self._older_rows_of(game)
        totals = {}
        for index, name in enumerate(CAST):
            before = combined(rows[row] for row in rows if row.level in LEVELS[index : index + 1])
            totals[name] = before.after(
                [result for result in results if result.against >> index & 1]
            )
        return {name: total for name, total in totals.items() if total.played}

    def _results_of(self, game: str) -> list[Result]:
        return [result for result in self.results if result.game == game]

    def _older_rows_of(self, game: str) -> Rows:
        return _of_game(self.older_totals.older | self.older_totals.folded, game)


def _of_game(rows: Rows, game: str) -> Rows:
    return {row: total for row, total in rows.items() if row.game == game}
