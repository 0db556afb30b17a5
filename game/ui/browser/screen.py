"""Whether the page can be seen, and keeping the screen awake."""

import asyncio
from contextlib import suppress

from game.ui.browser.dom import Task, document, spawn, window
from game.ui.browser.types import WakeLock

_changed = asyncio.Event()
_holding: list[Task] = []


def visibility_changed() -> None:
    _changed.set()
    _changed.clear()


async def seen() -> None:
    while document.hidden:
        await _changed.wait()


def stay_awake(wanted: bool) -> None:
    if wanted and not _holding:
        _holding.append(spawn(_hold()))
    elif _holding and not wanted:
        _holding.pop().cancel()


async def _hold() -> None:
    """A browser drops the lock when the page is hidden, and may lack it or refuse it."""
    while True:
        await seen()
        request = asyncio.ensure_future(_request())
        try:
            await _changed.wait()
        finally:
            request.add_done_callback(lambda done: (lock := done.result()) and lock.release())


async def _request() -> WakeLock | None:
    with suppress(Exception):
        return await window.navigator.wakeLock.request("screen")
    return None
