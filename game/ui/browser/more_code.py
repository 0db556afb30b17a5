"""Fetches `game.ui.on_demand`, which is kept out of the first download."""

import game.ui
from game.ui.browser.dom import page, window

ARCHIVE = "on_demand.zip"


async def load() -> bool:
    """Return whether it can be imported now."""
    if f"{ARCHIVE}/game/ui" in game.ui.__path__:
        return True
    try:
        response = await window.fetch(page.APP.href + ARCHIVE)
        content = (await response.arrayBuffer()).to_bytes()
    except Exception:  # The device went offline before the site was stored.
        return False
    if not content.startswith(b"PK"):  # A host answers with a page once it has a newer release.
        return False
    with open(ARCHIVE, "wb") as file:
        file.write(content)
    game.ui.__path__.append(f"{ARCHIVE}/game/ui")
    return True
