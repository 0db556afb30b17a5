"""The player's preferences, and who they are."""

import re
from collections.abc import Callable
from typing import Any

from game.formats.links import SPEEDS
from game.formats.seating import read_name
from game.people import ANIMALS, IDS, Person
from game.players.levels import LEVELS
from game.storage.store import Store

LANGUAGES = {"en": "English", "zh-Hans": "简体中文", "zh-Hant": "繁體中文"}
# page.js applies these before Python is up, so each is a plain string under a key of its own.
PAGE_CHOICES = {
    "language": tuple(LANGUAGES),
    "print": ("usual", "large"),
    "theme": ("auto", "light", "dark"),
}
KEYS = ("settings", *PAGE_CHOICES)  # all that holds a preference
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
    "animal": ANIMALS,
    "given_animal": ANIMALS,  # until one is picked
    "has_sent": ("no", "yes"),  # a link to a friend, and so has been told what one holds
    "has_learned": ("no", "yes"),  # by finishing the first lesson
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
    "has_learned": "no",
    "animal": "",
    "given_animal": "",
    "name": "",  # any text
    "id": "0",
}
PERSONAL = ("name", "animal", "given_animal", "id")


def read_settings(data: dict[str, Any]) -> dict[str, str]:
    """Return the settings that this release knows.

    A value that isn't known, as from a later release, is passed over.
    """
    choices = CHOICES | PAGE_CHOICES
    chosen = {name: data[name] for name in choices if data.get(name) in choices[name]}
    if isinstance(data.get("name"), str):
        chosen["name"] = read_name(data["name"])
    if isinstance(id := data.get("id"), str) and re.fullmatch("[0-9]{1,7}", id) and int(id) in IDS:
        chosen["id"] = id
    return chosen


class Settings:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._chosen = self._load()
        self.link_speed: str | None = None  # outranks the chosen speed, in this tab
        self.is_large_print: Callable[[], bool] = lambda: False  # Only the page can tell.

    def reload(self) -> bool:
        """Take up what another tab has chosen, and return whether that changed anything."""
        before = self._chosen
        self._chosen = self._load()
        return before != self._chosen

    def stored(self) -> dict[str, str]:
        """Return all that has been chosen on this device."""
        on_page = read_settings({name: self._store.load_text(name) for name in PAGE_CHOICES})
        return self._load() | on_page

    def __getitem__(self, name: str) -> str:
        if name == "speed" and self.link_speed:
            return self.link_speed
        if name == "speed" and self.is_large_print():
            return self._chosen.get(name, "slow")
        return self._chosen.get(name, DEFAULTS[name])

    def __setitem__(self, name: str, value: str) -> None:
        if name == "speed":
            self.link_speed = None
        self._change({name: read_name(value) if name == "name" else value})

    @property
    def person(self) -> Person:
        """Whose device this is. It is read afresh, so that two tabs never make two ids."""
        own = DEFAULTS | self._load()
        return Person(own["name"], own["animal"] or own["given_animal"], id=int(own["id"]))

    @property
    def introduced(self) -> bool:
        """Whether the owner has given a name, or picked a face."""
        return bool(self["name"] or self["animal"])

    def introduce(self, person: Person) -> None:
        self["name"] = person.name
        if person.animal:
            self["animal"] = person.animal

    def merge(self, others: dict[str, str]) -> None:
        """What was chosen here is kept. Only a device with no name and no id takes their owner."""
        own = self.stored()
        if own.get("name") or own.get("id"):
            others = {name: others[name] for name in others if name not in PERSONAL}
        elif others.get("name") or others.get("id"):
            own = {name: own[name] for name in own if name not in PERSONAL}
        self._change(others | own)

    def forget_person(self) -> None:
        data = self._store.load("settings", dict) or {}
        if data.keys() & PERSONAL:
            self._save({name: data[name] for name in data if name not in PERSONAL})

    def _load(self) -> dict[str, str]:
        return self._store.load("settings", read_settings) or {}

    def _change(self, chosen: dict[str, str]) -> None:
        """Values that this release doesn't know stay as they are."""
        data = self._store.load("settings", dict) or {}
        for name, value in chosen.items():
            if name in PAGE_CHOICES:
                self._store.save_text(name, value)
            else:
                data[name] = value
        self._save(data)

    def _save(self, data: dict[str, Any]) -> None:
        self._store.save("settings", dict(sorted(data.items())))
        self.reload()
