"""The log in storage, spread over small keys, with its figures cached so that starting is quick.

The cache is removed before anything changes, and written again only once all is stored. So if it
is missing, a write may have been lost, and the log is checked against the saved games.
"""

from collections.abc import Callable, Iterable
from typing import Any

from game.formats.fields import count_field, field
from game.match.calendar import DailyScores, Moment, read_daily_scores
from game.match.result import Result, read_result, write_result
from game.results.balance import Balance, read_balance
from game.results.envelopes import read_envelopes, write_envelopes
from game.results.log import LIMIT, Figures, Log
from game.results.total import read_total
from game.rules import GAMES
from game.storage.saved_games import SavedGames
from game.storage.store import Store

PART = "log:"
# Format 2's keys are left in place, since that release may still be open in another tab.
OLD_TOTALS, OLD_DAILY = "results", "daily"


def _part(id: str) -> str:
    return f"{PART}{int(id[:2], 16) % 32}"


def _lines(data: dict[str, Any]) -> str:
    return field(data, "results", str)


def _results(data: dict[str, Any]) -> list[Result]:
    return list(map(read_result, _lines(data).split()))


class StoredLog:
    def __init__(self, store: Store, games: SavedGames, now: Callable[[], Moment]) -> None:
        self._store = store
        self._games = games
        self._now = now

    def read(self) -> Log:
        """This reads everything, so it is for the statistics, export and import."""
        parts = (self._store.load(name, _results) or [] for name in self._store.names(PART))
        results = [result for part in parts for result in part]
        return Log.of(results + self._games.results(), self._balance())

    def figures(self) -> Figures:
        return self._cached() or self.read().figures()

    def has(self, id: str) -> bool:
        return f" {id}" in self._lines(id) or id[:8] in self._balance().deal_keys

    def mend(self) -> None:
        """Count whatever a refused write left out, or an older release has added."""
        if not self._cached():
            self.merge(Log())

    def add(self, result: Result, save_match: Callable[[], None]) -> None:
        """The match holds a copy of its result, so either write is enough for it to count."""
        figures, known = self._cached(), self.has(result.id)
        self._store.remove("figures")
        save_match()
        if figures and figures.length < LIMIT and not known:
            line = f"{self._lines(result.id)} {write_result(result)}"
            self._store.save(_part(result.id), {"results": line})
            self._cache(figures.after(result))
        else:
            self.merge(Log((result,)))

    def revise(self, old: Result, new: Result) -> None:
        """Change something in a result that no cached figure depends on."""
        if write_result(old) in (lines := self._lines(old.id)):
            lines = lines.replace(write_result(old), write_result(new))
            self._store.save(_part(old.id), {"results": lines})

    def merge(self, other: Log) -> Log:
        ours = self.read()
        whole = ours.merged(other._replace(balance=other.balance.no_later_than(self._now().ms)))
        log = whole.folded()
        if log != ours:
            self._store.remove("figures")
        if log.balance != Balance():
            self._store.save("balance", log.balance.to_data())
        if self._store.all_saved:
            self._write(log.results)
        else:  # No result may be dropped until the balance that holds it is stored.
            self._write(Log.of(ours.results + other.results, Balance()).results)
        if log != Log():
            self._cache(log.figures())
        return log

    def _write(self, results: Iterable[Result]) -> None:
        parts: dict[str, list[str]] = {name: [""] for name in self._store.names(PART)}
        for result in results:
            parts.setdefault(_part(result.id), [""]).append(write_result(result))
        for name, lines in parts.items():
            if (text := " ".join(lines)) != self._store.load(name, _lines):
                self._store.remove("figures")
                self._store.save(name, {"results": text})

    def _lines(self, id: str) -> str:
        """Return the lines of the part that an id belongs in, each after a space."""
        return self._store.load(_part(id), _lines) or ""

    def _balance(self) -> Balance:
        load = self._store.load
        older = (load(OLD_TOTALS, read_balance) or Balance()).no_later_than(self._now().ms)
        older = older._replace(daily=load(OLD_DAILY, read_daily_scores) or DailyScores({}))
        return older.merged(load("balance", read_balance) or Balance())

    def _stamp(self) -> str:
        return self._store.checksum(OLD_TOTALS) + self._store.checksum(OLD_DAILY)

    def _cache(self, figures: Figures) -> None:
        if self._store.all_saved:
            totals = {game: total._asdict() for game, total in figures.totals.items()}
            rest = {"daily": figures.daily._asdict(), "length": figures.length}
            rest |= write_envelopes(figures.envelopes)
            self._store.save("figures", totals | rest | {"stamp": self._stamp()})

    def _cached(self) -> Figures | None:
        def read(data: dict[str, Any]) -> Figures | None:
            if field(data, "stamp", str) != self._stamp():
                return None
            totals = {game: read_total(field(data, game, dict)) for game in GAMES}
            daily = read_daily_scores(field(data, "daily", dict))
            return Figures(totals, daily, count_field(data, "length"), read_envelopes(data))

        return self._store.load("figures", read)
