"""Versioned JSON under prefixed keys, which outlasts blocked, full or damaged storage."""

import json
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, TypeVar
from zlib import crc32

from game.formats.fields import check_version, field, read_json, typed
from game.rules.errors import Refusal

T = TypeVar("T")

PREFIX = "redspots:v1:"
ASIDE = "aside:"
LONGEST_VALUE = 10_000_000  # characters; more than any browser stores


class Storage(Protocol):
    """As localStorage. Any call raises OSError if the browser refuses it."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


class TabStorage(Protocol):
    """One string that only this tab sees, and that survives a reload."""

    def read(self) -> str: ...
    def write(self, text: str) -> None: ...


class Unsaved(NamedTuple):
    """A write that storage refused."""

    text: str | None  # None for a removal
    over: str  # the checksum of what storage held, to tell if another tab has written since


class Aside(NamedTuple):
    """Text that couldn't be read."""

    key: str
    name: str  # where it was stored
    text: str


def _checksum(text: str | None) -> str:
    return "" if text is None else f"{crc32(text.encode(errors='replace')):08x}"


def as_data(text: str) -> dict[str, Any]:
    data = typed(read_json(text, LONGEST_VALUE), dict, "record")
    check_version(data)
    return data


def as_text(data: dict[str, Any]) -> str:
    return json.dumps({"v": 1} | data, separators=(",", ":"))


class Store:
    def __init__(self, storage: Storage, tab: TabStorage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._tab = tab
        self._warn = warn
        self._warned: set[str] = set()
        self._unsaved: dict[str, Unsaved] = {}
        with suppress(Refusal, ValueError):
            for name, item in typed(json.loads(tab.read()), dict, "unsaved").items():
                data = typed(item, dict, name)
                text = None if data.get("text") is None else field(data, "text", str)
                self._unsaved[name] = Unsaved(text, field(data, "over", str))

    def load(self, name: str, read: Callable[[dict[str, Any]], T]) -> T | None:
        """Return None if there is nothing, or if it can't be read, and then set it aside."""
        if (text := self._get(name)) is None:
            return None
        try:
            return read(as_data(text))
        except Refusal:
            self.set_aside(name, text)
            self.remove(name)
            self.warn_once("notice.set_aside")
            return None

    def load_cache(self, name: str, read: Callable[[dict[str, Any]], T]) -> T | None:
        """Return a value, or None if it can't be read.

        A cache can be made again, so one that can't be read is no loss to tell of.
        """
        try:
            return read(as_data(self._get(name) or ""))
        except Refusal:
            return None

    def set_aside(self, name: str, text: str) -> None:
        """Keep text that can't be read, where a later release can try it again."""
        self._put(f"{ASIDE}{name}:{_checksum(text)}", text)

    def aside(self) -> list[Aside]:
        return [
            Aside(key, key.removeprefix(ASIDE).rpartition(":")[0], self._get(key) or "")
            for key in self.names(ASIDE)
        ]

    def save(self, name: str, data: dict[str, Any]) -> None:
        self._put(name, as_text(data))

    def load_text(self, name: str) -> str | None:
        return self._get(name)

    def save_text(self, name: str, text: str) -> None:
        self._put(name, text)

    def remove(self, name: str) -> None:
        self._put(name, None)

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def names(self, *starts: str) -> list[str]:
        try:
            keys = self._storage.keys()
        except OSError:
            keys = ()
        wanted = tuple(PREFIX + start for start in starts or [""])
        names = {key.removeprefix(PREFIX) for key in keys if key.startswith(wanted)}
        for name in [name for name in self._unsaved if (PREFIX + name).startswith(wanted)]:
            (names.discard if self._get(name) is None else names.add)(name)
        return sorted(names)

    def _stored(self, name: str) -> str | None:
        try:
            return self._storage.get(PREFIX + name)
        except OSError:
            return None

    def _get(self, name: str) -> str | None:
        stored = self._stored(name)
        unsaved = self._unsaved.get(name)
        return unsaved.text if unsaved and unsaved.over == _checksum(stored) else stored

    def _put(self, name: str, text: str | None) -> None:
        if not self._write(name, text):
            self._unsaved[name] = Unsaved(text, _checksum(self._stored(name)))
            self.warn_once("notice.unsaved")
        elif not self._unsaved:
            return
        else:  # there may be room again
            self._unsaved.pop(name, None)
            for other in list(self._unsaved):
                if self._write(other, self._get(other)):
                    del self._unsaved[other]
        kept = {name: unsaved._asdict() for name, unsaved in self._unsaved.items()}
        self._tab.write(json.dumps(kept) if kept else "")

    def _write(self, name: str, text: str | None) -> bool:
        if any(other.startswith(f"{ASIDE}{name}:") for other in self._unsaved):
            return False  # it holds damaged text that there was no room to set aside
        try:
            if text is None:
                self._storage.remove(PREFIX + name)
            else:
                self._storage.set(PREFIX + name, text)
        except OSError:
            return False
        return True

    def warn_once(self, key: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            self._warn(key)


REMEMBERED = 1000


def appended(words: str, *more: str) -> str:
    return " ".join([*words.split(), *more][-REMEMBERED:])


def joined(theirs: str, ours: str) -> str:
    """Return both lists. If they are too long together, theirs is the one that is cut."""
    return appended(" ".join(word for word in theirs.split() if word not in ours), *ours.split())
