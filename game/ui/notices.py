"""Messages above the page, and for the screen reader."""

import asyncio

from game.text.actions import Action
from game.text.html import Content, tag
from game.text.widgets import icon_button
from game.text.wording import say
from game.ui import sheet
from game.ui.browser.dom import Task, by_id, document, fill, find, make, spawn
from game.ui.browser.types import Element

TOAST_SECONDS = 7
_hiding: list[Task] = []
_pressed_at = [0.0]  # how far down the screen


def show(words: Content, kind: str, button: Content = None) -> None:
    """The message stays until it is closed, or another of its kind replaces it."""
    remove(kind)
    close = icon_button(Action.DISMISS, say("control.close"), kind, "close")
    notice = tag(f"div#{kind}.notice", tag("span", words), button, close, role="alert")
    by_id("notices").append(make(notice))
    _repeat_in_sheet(words)


def remove(*kinds: str) -> None:
    for kind in kinds:
        if kind == "toast":
            clear_toast()
        elif node := document.getElementById(kind):
            node.remove()


def note_press(button: Element) -> None:
    _pressed_at[0] = button.getBoundingClientRect().y


def toast(words: Content, button: Content = None, stays: bool = False, large: bool = False) -> None:
    """The message goes by itself, or if it stays, when it is closed or the screen changes.

    A large one is first shown just above the button that was pressed last.
    """

    async def hide() -> None:
        await asyncio.sleep(TOAST_SECONDS)
        if stays:
            _put_under_bar()
            await asyncio.sleep(3600)
        _hide_toast()

    clear_toast()
    close = stays and icon_button(Action.DISMISS, say("control.close"), "toast", "close")
    fill("toast", tag("span", words), button, close)
    by_id("toast").hidden = False
    if large:
        by_id("toast").style.cssText = f"--pressed-at:{_pressed_at[0]:.0f}px"
    else:
        _put_under_bar()
    _hiding.append(spawn(hide()))
    _repeat_in_sheet(words)


def _put_under_bar() -> None:
    by_id("toast").removeAttribute("style")
    if not document.querySelector("#toast ~ .notice"):  # Otherwise it has that notice's place.
        by_id("game").style.cssText = f"--toast:{by_id('toast').getBoundingClientRect().height}px"


def clear_toast() -> None:
    if _hiding:
        _hiding.pop().cancel()
        _hide_toast()


def _hide_toast() -> None:
    by_id("toast").hidden = True
    by_id("toast").replaceChildren()
    by_id("game").removeAttribute("style")


def forget_private() -> None:
    """Remove what was said of a hand, before the phone is passed on."""
    for line in document.querySelectorAll("[role=log] .private"):
        line.remove()


def announce(text: str, private: bool = False) -> None:
    """Have a screen reader say this, once. It is private if it names a card in a hand."""
    log = by_id("sheet-announcer" if sheet.is_open() else "announcer")
    log.append(make(tag("p.private" if private else "p", str(text))))
    if log.childElementCount > 8:
        find("p", log).remove()


def _repeat_in_sheet(words: Content) -> None:
    """Under an open sheet the rest of the page is inert, and its live regions say nothing."""
    if sheet.is_open():
        by_id("sheet-announcer").append(make(tag("p", words)))
