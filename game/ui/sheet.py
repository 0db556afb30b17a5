"""The one dialog that slides over the page, whatever it holds."""

import asyncio
from collections.abc import Callable
from typing import cast

from game.text.widgets import LETTERED_SHEETS, Titled
from game.text.wording import say
from game.ui.browser.dom import by_id, document, fill, spawn
from game.ui.browser.types import Control, Dialog
from game.ui.input_gate import CONFIRMING

on_opened: list[Callable[[], None]] = []


def _dialog() -> Dialog:
    return cast(Dialog, by_id("sheet"))


def is_open() -> bool:
    return _dialog().open


def show(content: Titled, keep_focus: bool = False) -> None:
    """A button that erases is disabled at first, so that a double tap can't press it."""
    focused = document.activeElement.id if keep_focus else ""
    fill("sheet-title", content.title)
    is_lettered = any(content.title == say(key) for key in LETTERED_SHEETS)
    by_id("sheet-title").classList.toggle("lettered", is_lettered)
    fill("sheet-body", content.body)
    if not is_open():
        fill("sheet-announcer")
        _dialog().showModal()
        on_opened[-1]()
    by_id("sheet-body").scrollTop = 0
    (document.getElementById(focused) or by_id("sheet-title")).focus()
    if erase := document.querySelector("#sheet .confirm button"):
        spawn(_disable_for_a_moment(cast(Control, erase)))


def close() -> bool:
    """Return whether it was open."""
    was_open = is_open()
    _dialog().close()
    return was_open


async def _disable_for_a_moment(button: Control) -> None:
    button.disabled = True
    await asyncio.sleep(CONFIRMING)
    button.disabled = False


def empty_if_closed() -> None:
    """What a closed sheet held would still answer to its ids."""
    if not is_open():
        fill("sheet-body")
