"""Messages above the page, and for the screen reader."""

import asyncio

from game.ui.actions import Action
from game.ui.browser.dom import Task, by_id, document, find, make, spawn
from game.ui.widgets import icon_button
from game.ui.wording import say

TOAST_SECONDS = 7
_hiding: list[Task] = []


def show(html: str, kind: str, buttons: str = "") -> None:
    """A message that stays until it is closed, or another of its kind replaces it."""
    remove(kind)
    close = icon_button(Action.DISMISS, say.html("control.close"), kind, "close")
    content = f"<span>{html}</span>{buttons}{close}"
    by_id("notices").append(make(f'<div class="notice" id="{kind}" role="alert">{content}</div>'))


def remove(*kinds: str) -> None:
    for kind in kinds:
        if node := document.getElementById(kind):
            node.remove()


def toast(words: str, buttons: str = "") -> None:
    """A message that goes by itself."""

    async def hide() -> None:
        await asyncio.sleep(TOAST_SECONDS)
        by_id("toast").hidden = True

    clear_toast()
    by_id("toast").innerHTML = f"<span>{words}</span>{buttons}"
    by_id("toast").hidden = False
    _hiding.append(spawn(hide()))


def clear_toast() -> None:
    if _hiding:
        _hiding.pop().cancel()
        by_id("toast").hidden = True
        by_id("toast").replaceChildren()


def forget_private() -> None:
    """Before the phone is passed on."""
    for line in document.querySelectorAll("#announcer .private"):
        line.remove()


def announce(text: str, private: bool = False) -> None:
    """Have a screen reader say this, once. It is private if it names a card in a hand."""
    log = by_id("announcer")
    line = document.createElement("p")
    line.textContent = text
    line.classList.toggle("private", private)
    log.append(line)
    if log.childElementCount > 8:
        find("p", log).remove()
