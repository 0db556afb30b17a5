"""The browser's storage, in the shape that game/storage asks for."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress

from game.ui.browser.dom import window


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # when storage is blocked, even naming localStorage throws
        raise OSError(str(error)) from None


class LocalStorage:
    def get(self, key: str) -> str | None:
        with _refusals():
            text = window.localStorage.getItem(key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        with _refusals():
            window.localStorage.setItem(key, text)

    def remove(self, key: str) -> None:
        with _refusals():
            window.localStorage.removeItem(key)

    def keys(self) -> Iterable[str]:
        with _refusals():  # as one string, since each call into JavaScript is slow
            return window.Object.keys(window.localStorage).join("\0").split("\0")


class TabStorage:
    """sessionStorage has a quota of its own. Where it is refused too, the window's name is used."""

    KEY = "redspots:unsaved"

    def read(self) -> str:
        # Another site can name a window that it opens, but can't give it a history state.
        name = window.name if window.history.state else ""
        window.name = name
        with suppress(Exception):
            return name or window.sessionStorage.getItem(self.KEY) or ""
        return name

    def write(self, text: str) -> None:
        window.name = text
        with suppress(Exception):
            window.sessionStorage.removeItem(self.KEY)
            if text:
                window.sessionStorage.setItem(self.KEY, text)
            window.name = ""
