"""Versioned JSON under prefixed keys, which outlasts blocked, full or damaged storage."""

import json
from collections.abc import Callable, Iterable
from typing import Any, Protocol, TypeVar
from zlib import crc32

from game.formats.reading import check_version, read_json, typed
from game.rules.errors import Refusal

T = TypeVar("T")

PREFIX = "redspots:v1:"
ASIDE = "aside:"


class Storage(Protocol):
    """As localStorage. Any call raises OSError if the browser refuses it."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, text: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def keys(self) -> Iterable[str]: ...


class Store:
    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self._storage = storage
        self._warn = warn
        self._warned: set[str] = set()
        self._unsaved: dict[str, str | None] = {}  # what storage refused, kept for this visit
        self._written: dict[str, str] = {}
        self._guarded: set[str] = set()  # unreadable, and there was no room to set it aside

    def load(self, name: str, read: Callable[[dict[str, Any]], T]) -> T | None:
        """None if there is nothing; or if it can't be read, and then it is set aside."""
        if (text := self._get(name)) is None:
            return None
        try:
            data = typed(read_json(text), dict, name)
            check_version(data)
            return read(data)
        except Refusal:
            self._set_aside(name, text)
            return None

    def save(self, name: str, data: dict[str, Any]) -> None:
        self._written[name] = text = json.dumps({"v": 1} | data, separators=(",", ":"))
        self._put(name, text)

    def remove(self, name: str) -> None:
        self._written.pop(name, None)
        self._put(name, None)

    def as_we_left_it(self, name: str) -> bool:
        """False if another tab may have been here since our last save."""
        return name in self._written and self._written[name] == self._get(name)

    def names(self, start: str = "") -> list[str]:
        try:
            keys = self._storage.keys()
        except OSError:
            keys = ()
        names = {key.removeprefix(PREFIX) for key in keys if key.startswith(PREFIX)}
        names = {n for n in names | set(self._unsaved) if self._unsaved.get(n, "") is not None}
        return sorted(name for name in names if name.startswith(start))

    def _get(self, name: str) -> str | None:
        if name in self._unsaved:
            return self._unsaved[name]
        try:
            return self._storage.get(PREFIX + name)
        except OSError:
            return None

    def _put(self, name: str, text: str | None) -> bool:
        self._unsaved[name] = text
        if name in self._guarded:
            return False
        try:
            if text is None:
                self._storage.remove(PREFIX + name)
            else:
                self._storage.set(PREFIX + name, text)
        except OSError:
            self._warn_once("notice.unsaved")
            return False
        del self._unsaved[name]
        return True

    def _set_aside(self, name: str, text: str) -> None:
        if not self._put(f"{ASIDE}{name}:{crc32(text.encode(errors='replace')):08x}", text):
            self._guarded.add(name)
        self.remove(name)
        self._warn_once("notice.set_aside")

    def _warn_once(self, key: str) -> None:
        if key not in self._warned:
            self._warned.add(key)
            self._warn(key)
