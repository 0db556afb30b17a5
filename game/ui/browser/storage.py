"""localStorage and the clock, in the shape that game/storage asks for."""

from collections.abc import Iterable
from contextlib import suppress

from game.match.daily import Moment
from game.ui.browser.dom import Node, window


class LocalStorage:
    def get(self, key: str) -> str | None:
        text = self._call("getItem", key)
        return text if isinstance(text, str) else None

    def set(self, key: str, text: str) -> None:
        self._call("setItem", key, text)

    def remove(self, key: str) -> None:
        self._call("removeItem", key)

    def keys(self) -> Iterable[str]:
        self._call("key", 0)
        return str(window.Object.keys(window.localStorage).join("\0")).split("\0")

    def _call(self, method: str, *args: object) -> Node:
        try:
            return getattr(window.localStorage, method)(*args)
        except Exception as error:  # when blocked, even naming localStorage throws
            raise OSError(str(error)) from None


class TabStorage:
    """sessionStorage has a quota of its own. Where it is refused too, the window's name is used."""

    KEY = "redspots:unsaved"

    def read(self) -> str:
        # Another site can name a window that it opens, but can't give it a history state.
        name = str(window.name) if window.history.state else ""
        window.name = name
        with suppress(Exception):
            return name or str(window.sessionStorage.getItem(self.KEY) or "")
        return name

    def write(self, text: str) -> None:
        window.name = text
        with suppress(Exception):
            window.sessionStorage.removeItem(self.KEY)
            if text:
                window.sessionStorage.setItem(self.KEY, text)
            window.name = ""


def now() -> Moment:
    date = window.Date.new()
    return Moment(int(date.getTime()), -int(date.getTimezoneOffset()))
