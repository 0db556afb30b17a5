"""The one dialog that slides over the page, whatever it holds."""

import asyncio
from collections.abc import Callable
from typing import cast

from game.ui.browser.dom import by_id, find, spawn
from game.ui.browser.types import Control, Dialog

CONFIRM_SECONDS = 0.8  # longer than a slow double tap
on_opened: list[Callable[[], None]] = []


def _dialog() -> Dialog:
    return cast(Dialog, by_id("sheet"))


def is_open() -> bool:
    return _dialog().open


def show(title: str, html: str) -> None:
    by_id("sheet-title").innerHTML = title
    body = by_id("sheet-body")
    body.innerHTML = html
    if not is_open():
        _dialog().showModal()
        on_opened[-1]()
    body.scrollTop = 0
    by_id("sheet-title").focus()


def close() -> bool:
    """True if it was open."""
    was_open = is_open()
    _dialog().close()
    return was_open


def confirm(title: str, question: str, keep: str, erase: str) -> None:
    """Ask before erasing. `erase` is disabled at first, so that a double tap can't press it."""

    async def enable() -> None:
        await asyncio.sleep(CONFIRM_SECONDS)
        erasing.disabled = False

    show(title, f'{question}<div class="buttons confirm">{erase}{keep}</div>')
    erasing = cast(Control, find("#sheet .confirm button"))
    erasing.disabled = True
    spawn(enable())
