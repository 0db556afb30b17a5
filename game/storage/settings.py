"""The player's preferences. Language, theme and print apply before Python is up: see page.js."""

from typing import Any

from game.formats.links import SPEEDS
from game.formats.seating import read_name
from game.players.levels import LEVELS
from game.storage.store import Store

CHOICES = {
    "speed": SPEEDS,
    "sort": ("rank", "pairing", "points"),
    "sound": ("on", "off"),
    "voice": ("off", "on"),
    "talk": ("on", "off"),
    "marks": ("on", "off"),
    "odds": ("off", "on"),
    "level": tuple(LEVELS),
    "back": ("red", "porcelain", "gold"),
    "cloth": ("jade", "plum", "ink"),
    "has_sent": ("no", "yes"),  # a link to a friend, and so has been told what one holds
}
DEFAULTS = {
    "speed": "normal",
    "sort": "rank",
    "sound": "on",
    "voice": "off",
    "talk": "on",
    "back": "red",
    "cloth": "jade",
    "marks": "on",
    "odds": "off",
    "level": "medium",
    "has_sent": "no",
    "name": "",  # any text, for links to friends
}


def read_settings(data: dict[str, Any]) -> dict[str, str]:
    """A value that isn't known, as from a later release, is passed over."""
    chosen = {name: data[name] for name in CHOICES if data.get(name) in CHOICES[name]}
    if isinstance(data.get("name"), str):
        chosen["name"] = read_name(data["name"])
    return chosen


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen = self.stored()
        self.link_speed: str | None = None  # outranks the chosen speed, in this tab

    def reload(self) -> bool:
        """Take up what another tab has chosen, and return whether that changed anything."""
        before, self._chosen = self._chosen, self.stored()
        return before != self._chosen

    def stored(self) -> dict[str, str]:
        return self._store.load("settings", read_settings) or {}

    def __getitem__(self, name: str) -> str:
        if name == "speed" and self.link_speed:
            return self.link_speed
        return self._chosen.get(name, DEFAULTS[name])

    def __setitem__(self, name: str, value: str) -> None:
        if name == "speed":
            self.link_speed = None
        self._change({name: read_name(value) if name == "name" else value})

    def merge(self, others: dict[str, str]) -> None:
        """What was chosen on this device is kept."""
        self._change(others | self.stored())

    def forget_name(self) -> None:
        data = self._store.load("settings", dict) or {}
        if data.pop("name", None) is not None:
            self._save(data)

    def _change(self, chosen: dict[str, str]) -> None:
        """Values that this release doesn't know stay as they are."""
        self._save((self._store.load("settings", dict) or {}) | chosen)

    def _save(self, data: dict[str, Any]) -> None:
        self._store.save("settings", dict(sorted(data.items())))
        self.reload()
