"""What kind of device this is, and asking it to keep our storage."""

from contextlib import suppress
from functools import cache

from game.ui.browser.dom import spawn, window


def is_ios() -> bool:
    """An iPad says that it is a Mac."""
    navigator = window.navigator
    is_ipad = navigator.platform == "MacIntel" and navigator.maxTouchPoints > 1
    return is_ipad or any(name in navigator.userAgent for name in ("iPhone", "iPad", "iPod"))


def is_home_screen_app() -> bool:
    return bool(getattr(window.navigator, "standalone", False))


@cache  # once a visit
def ask_to_keep_storage() -> None:
    async def ask() -> None:
        with suppress(Exception):  # not offered without HTTPS, or where storage is blocked
            await window.navigator.storage.persist()

    spawn(ask())
