"""The hand that this phone showed last, so that the front page can lead back to it."""

from typing import Any

from game.formats.fields import field
from game.storage.profile import Profile

KEY = "held-hand"
KEPT_FOR_MS = 12 * 3_600_000  # an evening's play


def remember(profile: Profile, address: str) -> None:
    profile.store.save(KEY, {"address": address, "at": profile.now().ms})


def address(profile: Profile) -> str:
    """Return the hand's address, or nothing if none has been shown lately."""

    def read(data: dict[str, Any]) -> str:
        is_fresh = profile.now().ms - field(data, "at", int) < KEPT_FOR_MS
        stored = field(data, "address", str)
        return stored if is_fresh and stored.startswith("#/hand?") else ""

    return profile.store.load_cache(KEY, read) or ""
