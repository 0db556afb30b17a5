"""The player's preferences. Language and theme apply before Python is up: see page.js."""

from typing import Any

from game.formats.fields import field
from game.formats.links import SPEEDS
from game.formats.seating import read_name
from game.match.visits import LOOKS
from game.players.levels import LEVELS
from game.rules.errors import Malformed, excerpt
from game.storage.store import Store

CHOICES = {
    "speed": SPEEDS,
    "sort": ("rank", "pairing", "points"),
    "sound": ("on", "off"),
    "talk": ("on", "off"),
    "marks": ("on", "off"),
    "odds": ("off", "on"),
    "level": tuple(LEVELS),
    **{part: tuple(looks) for part, looks in LOOKS.items()},
    "has_sent": ("no", "yes"),  # a link to a friend, and so has been told what one holds
}
DEFAULTS = {
    "speed": "normal",
    "sort": "rank",
    "sound": "on",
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
    chosen = {name: field(data, name, str) for name in CHOICES if name in data}
    for name, value in chosen.items():
        if value not in CHOICES[name]:
            raise Malformed("error.value", field=name, found=excerpt(value))
    return chosen | ({"name": read_name(field(data, "name", str))} if "name" in data else {})


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen = self.stored()
        self.link_speed: str | None = None  # outranks the chosen speed, in this tab

    def stored(self) -> dict[str, str]:
        return self._store.load("settings", read_settings) or {}

    def __getitem__(self, name: str) -> str:
        if name == "speed" and self.link_speed:
            return self.link_speed
        return self._chosen.get(name, DEFAULTS[name])

    def __setitem__(self, name: str, value: str) -> None:
        if name == "speed":
            self.link_speed = None
        self._save(self.stored() | {name: read_name(value) if name == "name" else value})

    def merge(self, others: dict[str, str]) -> None:
        """What was chosen on this device is kept."""
        self._save(others | self.stored())

    def _save(self, chosen: dict[str, str]) -> None:
        self._chosen = chosen
        self._store.save("settings", dict(sorted(chosen.items())))
