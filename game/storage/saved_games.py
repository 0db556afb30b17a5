"""The saved games: one record for each match, and an index that finds one without reading all."""

from collections.abc import Iterable, Iterator
from typing import Any
from zlib import crc32

from game.formats.reading import count_field, field, typed
from game.match.match import Match, deal_key
from game.match.saved_form import read_match, write_match
from game.storage.store import Store
from game.storage.word_list import appended

MATCH = "match:"
UNFINISHED, FINISHED, UNTOUCHED = "unfinished", "finished", "untouched"
# Unfinished games have no limit. An untouched deal is kept only so that a reload shows it again.
KEPT = {FINISHED: 100, UNTOUCHED: 20}

Index = dict[str, str]  # each id's tags, the latest played first


def status(match: Match) -> str:
    return UNTOUCHED if not match.begun else FINISHED if match.settled else UNFINISHED


def own_tag(game: str) -> str:
    return f"own:{game}"


def _tags(match: Match) -> str:
    """What a match can be found by, with a space on each side of each."""
    tags = [status(match), *(deal_key(*game) for game in match.games())]
    if match.day:
        tags.append(match.day)
    elif match.origin == "dealt" and not match.practice:
        tags.append(own_tag(match.game.name))
    return f" {' '.join(tags)} "


def _read_index(data: dict[str, Any]) -> Index:
    return {id: typed(tags, str, id) for id, tags in field(data, "games", dict).items()}


def _read_version(data: dict[str, Any]) -> tuple[int, int]:
    return count_field(data, "revision"), count_field(data, "saved_at")


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._head: tuple[str, str] | None = None  # what we last put first in the index

    def get(self, id: str) -> Match | None:
        return self._store.load(MATCH + id, read_match)

    def version(self, id: str) -> tuple[int, int] | None:
        """The stored revision and its time, without replaying the game."""
        return self._store.load(MATCH + id, _read_version)

    def ids(self, tag: str) -> list[str]:
        """By status, deal key, date or `own_tag`; the latest played first."""
        wanted = f" {tag} "
        return [id for id, tags in self._index().items() if wanted in tags]

    def find(self, tag: str) -> Iterator[Match]:
        return filter(None, map(self.get, self.ids(tag)))

    def listed(self) -> list[Match]:
        """Every begun game, unfinished first."""
        begun = (match for match in map(self.get, self._index()) if match and match.begun)
        return sorted(begun, key=lambda match: match.settled)

    def put(self, match: Match) -> None:
        self._store.save(MATCH + match.id, write_match(match))
        if (head := (match.id, _tags(match))) == self._head:
            return
        index = self._index(adding=match.id)
        was = index.pop(match.id, "")
        index = dict([head]) | index
        if was != head[1]:
            self._trim(index, status(match))
        self._store.save("index", {"games": index})
        self._head = head

    def delete(self, ids: Iterable[str]) -> None:
        """The ids are remembered, so that no tab or history entry brings a game back."""
        ids = list(ids)
        for id in ids:
            self._store.remove(MATCH + id)
        self._store.save("deleted", {"ids": appended(self._deleted(), *ids)})

    def was_deleted(self, id: str) -> bool:
        return id in self._deleted().split()

    def adopt(self, matches: Iterable[Match], now: int) -> None:
        """Take in games from elsewhere. None of ours is dropped or set back."""
        for match in matches:
            ours = self.get(match.id)
            while ours and not (ours.reached(match.record) or match.reached(ours.record)):
                # They went separate ways. The same file must give the same id every time.
                mark = crc32(f"{match.id} {match.record.to_data()}".encode())
                match.id = f"{mark:08x}{match.id[-4:]}"
                ours = self.get(match.id)
            if ours and ours.reached(match.record):
                continue
            if ours:
                match.revision = max(match.revision, ours.revision + 1)
                match.assisted |= ours.assisted and ours.record.deck == match.record.deck
            match.saved_at = min(match.saved_at, now)
            self._store.save(MATCH + match.id, write_match(match))
        self._rebuild_index()

    def _deleted(self) -> str:
        return self._store.load("deleted", lambda data: field(data, "ids", str)) or ""

    def _stored_ids(self) -> list[str]:
        return [name.removeprefix(MATCH) for name in self._store.names(MATCH)]

    def _index(self, adding: str = "") -> Index:
        """The index only saves time: it is checked against the records, and made again if short."""
        self._head = None
        index, stored = self._store.load("index", _read_index) or {}, set(self._stored_ids())
        if stored - index.keys() - {adding}:
            return self._rebuild_index()
        return {id: tags for id, tags in index.items() if id in stored}

    def _rebuild_index(self) -> Index:
        self._head = None
        matches = {id: match for id in self._stored_ids() if (match := self.get(id))}
        order = sorted(matches, key=lambda id: -matches[id].saved_at)
        index = {id: _tags(matches[id]) for id in order}
        self._store.save("index", {"games": index})
        return index

    def _trim(self, index: Index, grown: str) -> None:
        """Drop one game at most, so that a list made longer by an import stays that long."""
        alike = [id for id, tags in index.items() if tags.startswith(f" {grown} ")]
        if grown in KEPT and len(alike) > KEPT[grown]:
            oldest = self.get(alike[-1])
            if oldest and status(oldest) != grown:  # two tabs wrote the index at once
                index[alike[-1]] = _tags(oldest)
            else:
                self.delete(alike[-1:])
                del index[alike[-1]]
