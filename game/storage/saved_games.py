"""The saved games: one record for each match, and an index that finds one without reading all."""

from collections.abc import Iterable, Iterator
from typing import Any
from zlib import crc32

from game.formats.fields import count_field, field
from game.match.match import Match, deal_key
from game.match.save_format import read_match, write_match
from game.storage.recent_keys import appended
from game.storage.store import Store

MATCH = "match:"
UNFINISHED, FINISHED, UNTOUCHED = "unfinished", "finished", "untouched"
# Unfinished games have no limit. An untouched deal is kept only so that a reload shows it again.
KEPT = {FINISHED: 100, UNTOUCHED: 20}


def status(match: Match) -> str:
    if not match.begun:
        return UNTOUCHED
    return FINISHED if match.settled and not match.unsent else UNFINISHED


def own_tag(game: str) -> str:
    return f"own:{game}"


def _line(match: Match) -> str:
    """A match's line in the index: its id and what it can be found by, each before a space."""
    tags = [match.id, status(match), *(deal_key(*game) for game in match.games())]
    if match.day:
        tags.append(match.day)
    elif match.mode.own:
        tags.append(own_tag(match.game.name))
    return " ".join(tags) + " "


def _id(line: str) -> str:
    return line.partition(" ")[0]


def _read_version(data: dict[str, Any]) -> tuple[int, int]:
    return count_field(data, "revision"), count_field(data, "saved_at")


class SavedGames:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._head = ""  # the line that we last put first in the index

    def get(self, id: str) -> Match | None:
        return self._store.load(MATCH + id, read_match)

    def version(self, id: str) -> tuple[int, int] | None:
        """The stored revision and its time, without replaying the game."""
        return self._store.load(MATCH + id, _read_version)

    def ids(self, tag: str) -> list[str]:
        """By status, deal key, date or `own_tag`; the latest played first."""
        wanted = f" {tag} "
        return [_id(line) for line in self._index() if wanted in line]

    def find(self, tag: str) -> Iterator[Match]:
        return filter(None, map(self.get, self.ids(tag)))

    def listed(self) -> Iterator[Match]:
        """Every begun game, unfinished first. The index is checked against the records."""
        index = self._index()
        if set(map(_id, index)) != set(self._stored_ids()):
            index = self._rebuild_index()
        index.sort(key=lambda line: f" {FINISHED} " in line)
        return (match for line in index if (match := self.get(_id(line))) and match.begun)

    def put(self, match: Match) -> None:
        line, start = _line(match), match.id + " "
        index = None if line == self._head else self._index()
        self._store.save(MATCH + match.id, write_match(match))
        if index is not None:
            self._save_index([line, *(other for other in index if not other.startswith(start))])
            if line not in index:
                self._trim(status(match))
            self._head = line

    def delete(self, ids: Iterable[str]) -> None:
        """The ids are remembered, so that no tab or history entry brings a game back."""
        ids = list(ids)
        # First, or a tab that sees its record gone would take it for lost and write it again.
        self._store.save("deleted", {"ids": appended(self._deleted(), *ids)})
        for id in ids:
            self._store.remove(MATCH + id)
        self._save_index([line for line in self._index() if _id(line) not in ids])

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
                match.sent = max(match.sent, ours.sent)
                match.revision = max(match.revision, ours.revision + 1)
                match.assisted |= ours.assisted and ours.record.deck == match.record.deck
            match.saved_at = min(match.saved_at, now)
            self._store.save(MATCH + match.id, write_match(match))
        self._rebuild_index()

    def _deleted(self) -> str:
        return self._store.load("deleted", lambda data: field(data, "ids", str)) or ""

    def _stored_ids(self) -> list[str]:
        return [name.removeprefix(MATCH) for name in self._store.names(MATCH)]

    def _index(self) -> list[str]:
        """The latest played first."""
        self._head = ""
        text = self._store.load("index", lambda data: field(data, "games", str))
        return text.split(",") if text else self._rebuild_index()

    def _save_index(self, index: list[str]) -> None:
        if index:
            self._store.save("index", {"games": ",".join(index)})
        else:
            self._store.remove("index")

    def _rebuild_index(self) -> list[str]:
        self._head = ""
        if not (ids := self._stored_ids()):
            return []
        matches = sorted(filter(None, map(self.get, ids)), key=lambda match: -match.saved_at)
        index = list(map(_line, matches))
        self._save_index(index)
        return index

    def _trim(self, grown: str) -> None:
        """Drop one game at most, so that a list made longer by an import stays that long."""
        if grown in KEPT and len(alike := self.ids(grown)) > KEPT[grown]:
            oldest = self.get(alike[-1])
            if oldest and status(oldest) == grown:
                self.delete(alike[-1:])
            else:  # two tabs wrote the index at once
                self._rebuild_index()
