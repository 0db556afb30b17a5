"""The log in storage, spread over small keys, with its figures cached so that starting is quick.

The cache is removed before anything changes, and written again only once all is stored. So if it
is missing, a write may have been lost, and the log is checked against the saved games.
"""

from collections.abc import Callable, Iterable
from typing import Any

from game.formats.fields import count_field, field, require, typed
from game.results.daily_scores import read_daily_scores
from game.results.envelopes import read_envelopes, write_envelopes
from game.results.log import CLOCKS_DIFFER, Figures, Log
from game.results.moment import Moment
from game.results.older_totals import OlderTotals, read_older_totals
from game.results.rank import LEVELS_DROP, Grade, latest_grades
from game.results.result import LATEST_MS, NOT_GRADED, Result
from game.results.result_line import read_results, write_result
from game.results.total import read_total
from game.rules import GAMES
from game.storage.saved_games import SavedGames
from game.storage.store import Store, as_text

PART = "log:"


def _part(id: str) -> str:
    return f"{PART}{int(id[:2], 16) % 32}"


def _read_lines(data: dict[str, Any]) -> list[str]:
    return field(data, "results", str).split()


def _write_lines(lines: Iterable[str]) -> dict[str, str]:
    """Return lines as they are stored.

    Format 3 looks for a space before each line, and it may be open in another tab.
    """
    return {"results": "".join(f" {line}" for line in lines)}


def _read_grade(value: object) -> Grade:
    data = typed(value, dict, "grade")
    require(data, "seats", field(data, "seats", int) in LEVELS_DROP["hard"])
    return Grade(count_field(data, "ended_ms"), data["seats"], field(data, "dropped", float))


class StoredLog:
    def __init__(self, store: Store, games: SavedGames, now: Callable[[], Moment]) -> None:
        self._store = store
        self._games = games
        self._now = now

    def read(self) -> Log:
        """Return the whole log, which is too slow for all but the statistics, export and import."""
        results = [result for part in self._store.names(PART) for result in self._results(part)]
        return Log.of(results + self._games.results(), self.older_totals())

    def figures(self) -> Figures:
        return self._cached() or self.read().figures()

    def has(self, id: str, day: str = "") -> bool:
        """Whether a deal has a result that stands, or as a daily deal whether its date has."""
        in_log = any(
            result.day == day or not day for result in self._find(id) if not result.claimed
        )
        return in_log or self.older_totals().has_result(id, day)

    def next_time(self) -> int:
        """Return when a game that has just ended is dated: after every result that is known."""
        now = min(self._now().ms, LATEST_MS)
        last = self.figures().last_at
        if last > now + CLOCKS_DIFFER:
            last = self.merge(Log()).figures().last_at
        return max(now, last + 1)

    def repair(self) -> None:
        """Count whatever a refused write left out."""
        if not self._cached():
            self.merge(Log())

    def add(self, result: Result, save_match: Callable[[], None]) -> None:
        """The match holds a copy of its result, so either write is enough for it to count."""
        figures = self._cached()
        known = bool(self._find(result.id))
        self._store.remove("figures")
        save_match()
        if figures and not known:
            part = _part(result.id)
            self._store.save(part, _write_lines([*self._lines(part), write_result(result)]))
            self._cache(figures.after(result))
        else:
            self.merge(Log((result,)))

    def set_dropped(self, result: Result, points: float) -> None:
        """A game is graded after it has been counted, unless another result has taken its place."""
        part = _part(result.id)
        figures = self._cached()
        results = self._results(part)
        for index, stored in enumerate(results):
            if (stored.key, stored.score, stored.tenths_dropped) == (
                result.key,
                result.score,
                NOT_GRADED,
            ):
                results[index] = graded = stored._replace(tenths_dropped=round(points * 10))
                self._store.remove("figures")
                self._store.save(part, _write_lines(map(write_result, results)))
                if figures:
                    self._cache(figures._replace(grades=latest_grades(figures.grades, [graded])))

    def set_aside(self, lines: list[str]) -> None:
        if lines:
            self._store.set_aside(f"{PART}lines", as_text(_write_lines(lines)))

    def merge(self, other: Log) -> Log:
        stored = self.read()
        now = self._now().ms
        ours = stored.no_later_than(now)
        # Moved back in time, a result from the future would displace ours for the same deal.
        known = {result.key for result in ours.results if not result.claimed}
        theirs = (
            result
            for result in Log.of(other.results, OlderTotals()).results
            if result.ended_ms <= now + CLOCKS_DIFFER or result.key not in known
        )
        other = Log(tuple(theirs), other.older_totals).no_later_than(now)
        log = ours.merged(other)
        if log != stored:
            self._store.remove("figures")
        if log.older_totals != OlderTotals():
            self._store.save("balance", log.older_totals.to_data())
        if self._store.all_saved:
            self._write(log.results)
        else:  # No result may be dropped until the totals that hold it are stored.
            self._write(Log.of(ours.results + other.results, OlderTotals()).results)
        if log != Log():
            self._cache(log.figures())
        return log

    def _write(self, results: Iterable[Result]) -> None:
        parts: dict[str, list[str]] = {part: [] for part in self._store.names(PART)}
        for result in results:
            parts.setdefault(_part(result.id), []).append(write_result(result))
        for part, lines in parts.items():
            if lines != self._lines(part):
                self._store.remove("figures")
                self._store.save(part, _write_lines(lines))

    def _lines(self, part: str) -> list[str]:
        return self._store.load(part, _read_lines) or []

    def _results(self, part: str) -> list[Result]:
        """Return one part's results. A line that can't be read is set aside by itself."""
        results, unreadable = read_results(self._lines(part))
        if unreadable:
            self._store.remove("figures")
            self.set_aside(unreadable)
            self._store.warn_once("notice.set_aside")
            self._store.save(part, _write_lines(map(write_result, results)))
        return results

    def _find(self, id: str) -> list[Result]:
        """Return a deal's results, without reading any other line."""
        results, _ = read_results(line for line in self._lines(_part(id)) if line.startswith(id))
        return results

    def older_totals(self) -> OlderTotals:
        return self._store.load("balance", read_older_totals) or OlderTotals()

    def _cache(self, figures: Figures) -> None:
        if self._store.all_saved:
            totals = {game: total._asdict() for game, total in figures.totals.items()}
            rest = {"daily": figures.daily._asdict(), "length": figures.length}
            rest |= {"grades": [grade._asdict() for grade in figures.grades]}
            rest |= write_envelopes(figures.envelopes)
            self._store.save("figures", totals | rest)

    def _cached(self) -> Figures | None:
        def read(data: dict[str, Any]) -> Figures:
            totals = {game: read_total(field(data, game, dict)) for game in GAMES}
            daily = read_daily_scores(field(data, "daily", dict))
            grades = tuple(map(_read_grade, field(data, "grades", list)))
            return Figures(totals, daily, count_field(data, "length"), read_envelopes(data), grades)

        return self._store.load_cache("figures", read)
