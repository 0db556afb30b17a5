"""The tab's history and the site's address."""

from contextlib import suppress

from game.ui.browser.dom import page, window


class BrowserHistory:
    def __init__(self) -> None:
        window.history.scrollRestoration = "manual"  # The browser would scroll before we had drawn.

    def current(self) -> tuple[str, str]:
        state = window.history.state
        return window.location.hash, state if isinstance(state, str) else ""

    def push(self, address: str, state: str) -> None:
        with suppress(Exception):  # Safari refuses more than 100 of these in 10 seconds
            window.history.pushState(state, "", address)

    def replace(self, address: str, state: str) -> None:
        with suppress(Exception):
            window.history.replaceState(state, "", address)

    def back(self) -> None:
        window.history.back()


def was_reloaded() -> bool:
    return any(
        entry.type == "reload" for entry in window.performance.getEntriesByType("navigation")
    )


def public(link: str) -> str:
    """Return an address as a whole URL to share.

    The query asks LINE to use the phone's own browser, where the player's games are.
    """
    return f"{page.ROOT.href}?openExternalBrowser=1{link}"
