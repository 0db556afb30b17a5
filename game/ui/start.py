"""Starts the page, and connects the browser's events to the app."""

import gc
import json
import sys
from functools import partial
from typing import cast
from unicodedata import normalize

from game.formats.seating import LONGEST_NAME
from game.rules.moves import Move
from game.storage.settings import CHOICES
from game.storage.store import PREFIX
from game.text.actions import ACTIONS, Action, TableAction
from game.text.wording import set_language
from game.ui import notices, sheet
from game.ui.app import App
from game.ui.browser import dom, screen, voice
from game.ui.browser.dom import (
    attribute,
    by_id,
    document,
    listen,
    nearest,
    page,
    window,
)
from game.ui.browser.history import public, was_reloaded
from game.ui.browser.types import Control, Element, Event
from game.ui.button_handlers import handle
from game.ui.input_events import InputEvents
from game.ui.screens import setup
from game.ui.table import table_cache

SHORTCUTS = {
    "h": (TableAction.HINT, ""),
    "u": (TableAction.UNDO, ""),
    "r": (TableAction.REDO, ""),
    "t": (TableAction.READ_ALOUD, "table"),
    "s": (TableAction.READ_ALOUD, "scores"),
    "l": (TableAction.READ_ALOUD, "moves"),
    "m": (TableAction.READ_ALOUD, "hand"),
    "?": (TableAction.READ_ALOUD, "keys"),
    **{digit: (TableAction.CHOOSE, digit) for digit in "123456789"},
}


def _press(app: App, button: Element) -> None:
    if action := ACTIONS.get(attribute(button, "data-action")):
        notices.note_press(button)
        handle(app, action, attribute(button, "data-arg"))


def _click(app: App, event: Event) -> None:
    if button := nearest(event, "[data-action]"):
        _press(app, button)


def _change(app: App, event: Event) -> None:
    """Language, print and theme also use `data-choose`, but page.js applies them."""
    chooser = cast(Control | None, nearest(event, "[data-choose]"))
    name, value = (attribute(chooser, "data-choose"), chooser.value) if chooser else ("", "")
    if chooser and chooser.matches("[data-off]:not(:checked)"):
        value = attribute(chooser, "data-off")
    if name == "name" or value in CHOICES.get(name, ()):
        app.choose_setting(name, value)
    else:
        _edit(app, "data-change", event)


def _edit(app: App, marked: str, event: Event) -> None:
    if control := nearest(event, f"[{marked}]"):
        handle(app, ACTIONS[attribute(control, marked)])


def _limit_name(event: Event) -> None:
    """Show a name as it will be kept, once it is too long. Half-typed Chinese is left alone."""
    box = cast(Control | None, nearest(event, "[data-name]"))
    if box and not getattr(event, "isComposing", False) and len(box.value) > LONGEST_NAME:
        box.value = normalize("NFC", box.value)[:LONGEST_NAME]


def _key(app: App, event: Event) -> None:
    plain = not (event.altKey or event.ctrlKey or event.metaKey or event.repeat)
    # Where the layout has no Latin letters, as in Russian, the key's place stands for one.
    letter = event.key if event.key.isascii() else event.code.removeprefix("Key")
    shortcut = SHORTCUTS.get(letter.lower())
    is_typing = sheet.is_open() or nearest(event, "input, select, textarea")
    if app.table and shortcut and plain and not is_typing:
        handle(app, *shortcut)


def _enter(app: App, event: Event) -> None:
    """An Enter that only confirms Chinese characters stays where it is."""
    if event.key != "Enter" or event.isComposing:
        return
    if nearest(event, "#seat-name"):
        event.preventDefault()
        setup.leave_name()
    elif nearest(event, "#pasted"):
        event.preventDefault()
        handle(app, Action.PASTE_LINK)


def _language_changed(app: App, _: Event) -> None:
    set_language(json.loads(page.messages))
    app.refresh()
    if document.querySelector("#sheet[open] #set-language"):
        handle(app, Action.SETTINGS)


def _check_storage(app: App, event: Event) -> None:
    """Another tab may have played or changed a setting, or the date have changed."""
    if event.type == "storage" and event.key == PREFIX + table_cache.KEY:
        return
    settings_changed = app.profile.settings.reload()
    if app.table and app.commands.catch_up():
        return
    if settings_changed or not (app.table or document.hidden):
        app.refresh()


def _crash(app: App, error: Exception) -> None:
    """The player gets no traceback, but a link to the position."""
    sys.excepthook(type(error), error, error.__traceback__)
    link = public(app.table.match.link()) if app.table else window.location.href
    app.leave()
    page.fail("failed.crash", link)


def _show_first_screen(app: App) -> None:
    """Follow the address, and then do what the player asked for before Python was up."""
    app.navigation.follow_address(was_reloaded())
    if page.asked:
        _press(app, page.asked)
    card, _, position = page.tapped.partition(" ")
    if (table := app.table) and position == table_cache.position_of(table.match):
        view = table.match.progress.view(table.match.people[0])
        if Move(card) in view.moves:
            table.selection.close()
            table.play(Move(card))


async def start() -> None:
    await page.translated
    set_language(json.loads(page.messages))
    app = App()
    dom.on_crash.append(partial(_crash, app))
    InputEvents(app.pace.gate, lambda: app.table)
    listen(document, "click", partial(_click, app))
    listen(document, "change", partial(_change, app))
    for kind in ("input", "compositionend"):
        listen(document, kind, _limit_name)
    listen(document, "input", partial(_edit, app, "data-input"))
    listen(document, "submit", lambda event: event.preventDefault())  # Enter clicks its button.
    listen(document, "keydown", partial(_key, app))
    listen(document, "keydown", partial(_enter, app))
    listen(by_id("sheet"), "close", lambda _: sheet.empty_if_closed())
    listen(window, "popstate", lambda _: app.navigation.follow_address())
    listen(window, "storage", partial(_check_storage, app))
    listen(document, "visibilitychange", partial(_check_storage, app))
    listen(document, "visibilitychange", lambda _: screen.visibility_changed())
    listen(document, "visibilitychange", lambda _: app.speaker.interrupt())
    listen(document, "visibilitychange", lambda _: app.save_picture_if_hidden())
    for kind in ("pointerup", "touchend", "click", "keydown"):  # A drag brings no click.
        listen(document, kind, lambda _: app.speaker.wake(), capture=True)
    for kind in ("touchend", "click", "keydown"):
        listen(document, kind, lambda _: app.speaker.voice.unlock(), capture=True)
    listen(window, "pagehide", lambda _: app.remember_scroll())
    listen(window, "redspots:words", partial(_language_changed, app))

    gc.freeze()  # Otherwise each full collection walks every module, for longer than a frame.
    page.ready()
    dom.run_guarded(partial(_show_first_screen, app))
    app.pace.starting = False
    voice.ask_for_voices()
