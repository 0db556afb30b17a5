"""Where the player is on a page, so that it can be drawn again there."""

import json
from contextlib import suppress
from typing import NamedTuple

from game.ui.browser.dom import by_id, document, window

KEY = "redspots:place"


class ScrollPosition(NamedTuple):
    top: float
    height: float
    focused: str  # an id
    unfolded: list[str]  # ids

    @classmethod
    def now(cls) -> "ScrollPosition":
        unfolded = [element.id for element in document.querySelectorAll("#kept details[open]")]
        return cls(window.scrollY, by_id("kept").scrollHeight, document.activeElement.id, unfolded)

    def restore(self) -> None:
        """A list is made as tall as it was, since its entries arrive over several frames."""
        for part in document.querySelectorAll("#kept details"):
            part.toggleAttribute("open", part.id in self.unfolded)
        by_id("kept").style.cssText = f"min-height:{self.height}px"
        if focused := document.getElementById(self.focused):
            focused.focus()
        window.scrollTo(0, self.top)


def keep_for_reload(positions: dict[str, ScrollPosition]) -> None:
    with suppress(Exception):  # where site data is blocked
        window.sessionStorage.setItem(KEY, json.dumps(positions))


def kept_positions() -> dict[str, ScrollPosition]:
    """Return each page's place, as it was before a reload."""
    with suppress(Exception):
        kept = json.loads(window.sessionStorage.getItem(KEY) or "{}")
        return {name: ScrollPosition(*position) for name, position in kept.items()}
    return {}
