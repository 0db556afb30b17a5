"""The saved games: one record for each match, and an index that finds one without reading all."""

from collections.abc import Iterable, Iterator

from game.formats.fields import field
from game.match.match import Match, Version, deal_key
from game.match.save_format import ReadMode, read_match, read_version, results_in, write_match
from game.results.result import Result
from game.storage.store import Store, appended

MATCH = "match:"
UNFINISHED = "unfinished"
FINISHED = "finished"
UNTOUCHED = "untouched"
WITH_OTHERS = "with-others"
# Unfinished games have no limit, nor have those with other people in them. An untouched deal is
# kept only so that a reload shows it again.
KEPT = {FINISHED: 100, UNTOUCHED: 20}


def status(match: Match) -> str:
    if not match.flags.begun:
        return UNTOUCHED
    return FINISHED if match.is_finished else UNFINISHED


def _has_others(match: Match) -> bool:
    return match.flags.begun and bool(len(match.people) > 1 or match.remote or match.board)


def _index_row(match: Match) -> str:
    """Return a match's line in the index: its id and the keys that find it, each before a space."""
    keys = [
        match.id,
        status(match),
        *(deal_key(game.record, game.players) for game in match.games()),
    ]
    keys.append(match.mode.index_key(match.game, match.players))
    if _has_others(match):
        keys.append(WITH_OTHERS)
    return " ".join(filter(None, keys)) + " "


def _id(row: str) -> str:
    return row.partition(" ")[0]


class SavedGames:
    def __init__(self, store: Store, read_mode: ReadMode) -> None:
        self._store = store
        self._read_mode = read_mode
        self._head = ""  # the line that we last put first in the index

    def read(self, value: object) -> Match:
        return read_match(value, self._read_mode)

    def get(self, id: str) -> Match | None:
        return self._store.load(MATCH + id, self.read)

    def version(self, id: str) -> Version | None:
        """Return the stored revision and its time, without replaying the game."""
        return self._store.load(MATCH + id, read_version)

    def differs(self, match: Match) -> bool:
        """Whether a match has changed since it was stored."""
        return self._store.load(MATCH + match.id, dict) != write_match(match)

    def ids(self, key: str) -> list[str]:
        """Look up a status, a deal key or a mode's key. The latest played come first."""
        wanted = f" {key} "
        return [_id(row) for row in self._index() if wanted in row]

    def begun_ids(self) -> list[str]:
        return self.ids(UNFINISHED) + self.ids(FINISHED)

    def find(self, key: str) -> Iterator[Match]:
        return filter(None, map(self.get, self.ids(key)))

    def listed(self) -> Iterator[Match]:
        """Return every begun game, unfinished first. The index is checked against the records."""
        index = self._index()
        if set(map(_id, index)) != set(self.stored_ids()):
            index = self.rebuild_index()
        index.sort(key=lambda row: f" {FINISHED} " in row)
        return (match for row in index if (match := self.get(_id(row))) and match.flags.begun)

    def put(self, match: Match, played_at: int | None = None) -> None:
        """Store a match as its next revision. Unless it was played, it keeps its place and date."""
        match.next_revision(played_at)
        row = _index_row(match)
        index = None if row == self._head else self._index()
        self._store.save(MATCH + match.id, write_match(match))
        if index is None:
            return
        if played_at is None and match.id in map(_id, index):
            self._save_index([row if _id(other) == match.id else other for other in index])
            return
        self._save_index([row, *(other for other in index if _id(other) != match.id)])
        if row not in index and not _has_others(match):
            self._trim(status(match))
        self._head = row

    def delete(self, ids: Iterable[str]) -> None:
        """The ids are remembered, so that no tab or history entry brings a game back."""
        ids = list(ids)
        self._mark_helped_by(ids)
        # First, or a tab that sees its record gone would take it for lost and write it again.
        self._store.save("deleted", {"ids": appended(self._deleted(), *ids)})
        for id in ids:
            self._store.remove(MATCH + id)
        self._save_index([row for row in self._index() if _id(row) not in ids])

    def was_deleted(self, id: str) -> bool:
        return id in self._deleted().split()

    def results(self) -> list[Result]:
        """Return the results that the saved games hold, without replaying any."""
        found = (self._store.load(name, results_in) for name in self._store.names(MATCH))
        return [result for results in found for result in results or ()]

    def put_as_it_is(self, match: Match) -> None:
        """Store a match from elsewhere. It can be found once the index has been rebuilt."""
        self._store.save(MATCH + match.id, write_match(match))

    def _mark_helped_by(self, ids: list[str]) -> None:
        """A game is assisted if a copy of it was played, and stays so once that copy has gone."""
        unfinished = set(self.ids(UNFINISHED)) - set(ids)
        for copy in filter(None, map(self.get, ids if unfinished else [])):
            if copy.friends or not copy.flags.begun:
                continue
            for other in filter(None, map(self.get, unfinished & set(self.ids(copy.deal_key)))):
                if other.deal_key == copy.deal_key and not (other.over or other.flags.assisted):
                    other.mark_assisted()
                    self.put(other)

    def _deleted(self) -> str:
        return self._store.load("deleted", lambda data: field(data, "ids", str)) or ""

    def stored_ids(self) -> list[str]:
        return [name.removeprefix(MATCH) for name in self._store.names(MATCH)]

    def _index(self) -> list[str]:
        """Return the index's rows, the latest played first."""
        self._head = ""
        text = self._store.load_cache("index", lambda data: field(data, "games", str))
        return text.split(",") if text else self.rebuild_index()

    def _save_index(self, index: list[str]) -> None:
        if index:
            self._store.save("index", {"games": ",".join(index)})
        else:
            self._store.remove("index")

    def rebuild_index(self) -> list[str]:
        self._head = ""
        if not (ids := self.stored_ids()):
            return []
        matches = sorted(
            filter(None, map(self.get, ids)), key=lambda match: -match.version.saved_at
        )
        index = list(map(_index_row, matches))
        self._save_index(index)
        return index

    def _trim(self, grown: str) -> None:
        """Drop one game at most, so that a list made longer by an import stays that long."""
        if grown not in KEPT:
            return
        with_others = set(self.ids(WITH_OTHERS))
        alike = [id for id in self.ids(grown) if id not in with_others]
        if len(alike) > KEPT[grown]:
            oldest = self.get(alike[-1])
            if oldest and status(oldest) == grown and not _has_others(oldest):
                self.delete([oldest.id])
            else:  # Two tabs wrote the index at once, or an earlier release wrote it.
                self.rebuild_index()
