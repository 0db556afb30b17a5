"""What appears over the table or the front page: the sheet, and notices."""

import asyncio
from collections.abc import Callable

from game.text.markup import icon
from game.ui.browser.dom import by_id, make, say, spawn

TOAST_SECONDS = 7
CONFIRM_SECONDS = 0.8  # longer than a slow double tap
on_sheet_opened: list[Callable[[], None]] = []
_fading: list["asyncio.Task[None]"] = []


def open_sheet(title: str, html: str) -> None:
    by_id("sheet-title").innerHTML = title
    body = by_id("sheet-body")
    body.innerHTML = html
    if not by_id("sheet").open:
        by_id("sheet").showModal()
        on_sheet_opened[-1]()
    body.scrollTop = 0
    by_id("sheet-title").focus()


def confirm(title: str, question: str, keep: str, erase: str) -> None:
    """Ask before erasing. `erase` is disabled at first, so that a double tap can't press it."""

    async def enable() -> None:
        await asyncio.sleep(CONFIRM_SECONDS)
        erasing.disabled = False

    open_sheet(title, f'{question}<div class="buttons confirm">{erase}{keep}</div>')
    erasing = by_id("sheet-body").querySelector(".confirm button")
    erasing.disabled = True
    spawn(enable())


def close_sheet() -> None:
    by_id("sheet").close()


def notice(html: str, kind: str, buttons: str = "") -> None:
    """A message that stays until it is closed, or another of its kind replaces it."""
    withdraw(kind)
    close = f'<button class="tool" data-action="dismiss" data-arg="{kind}" '
    close += f'aria-label="{say.html("control.close")}">{icon("close")}</button>'
    content = f"<span>{html}</span>{buttons}{close}"
    by_id("notices").append(make(f'<div class="notice" id="{kind}" role="alert">{content}</div>'))


def withdraw(kind: str) -> None:
    if node := by_id(kind):
        node.remove()


def toast(html: str = "") -> None:
    """A passing message; or with none, take the last one away."""

    async def fade() -> None:
        await asyncio.sleep(TOAST_SECONDS)
        by_id("toast").hidden = True

    while _fading:
        _fading.pop().cancel()
    by_id("toast").innerHTML = html
    by_id("toast").hidden = not html
    if html:
        _fading.append(spawn(fade()))
