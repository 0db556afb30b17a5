"""What kind of device this is, and asking it to keep our storage."""

from contextlib import suppress
from functools import cache

from game.ui.browser.dom import spawn, window


def is_ios() -> bool:
    """Whether this is an iPhone or an iPad. An iPad says that it is a Mac."""
    navigator = window.navigator
    is_ipad = navigator.platform == "MacIntel" and navigator.maxTouchPoints > 1
    return is_ipad or any(name in navigator.userAgent for name in ("iPhone", "iPad", "iPod"))


def is_safari() -> bool:
    """Whether this is Safari.

    Safari erases a site's storage after seven days unvisited. On iOS every browser is Safari.
    """
    agent = window.navigator.userAgent
    others = ("Chrome/", "Chromium/", "Firefox/")
    return is_ios() or ("Macintosh" in agent and not any(name in agent for name in others))


def is_home_screen_app() -> bool:
    return bool(getattr(window.navigator, "standalone", False))


def prompts_for_storage() -> bool:
    """Whether asking to keep our storage shows a prompt.

    Firefox asks the player, and no feature says so beforehand.
    """
    return "Firefox/" in window.navigator.userAgent


async def keep_storage() -> bool:
    """Return whether the browser has promised not to erase our storage."""
    with suppress(Exception):  # not offered without HTTPS, or where storage is blocked
        return await window.navigator.storage.persist()
    return False


async def storage_is_kept() -> bool:
    """Whether the browser has promised to keep our storage.

    Only look, so that no browser prompts.
    """
    with suppress(Exception):
        return await window.navigator.storage.persisted()
    return False


@cache  # once a visit
def keep_storage_quietly() -> None:
    if not prompts_for_storage():
        spawn(keep_storage())
