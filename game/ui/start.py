"""Starts the page: follows its address, and sends each action to its function."""

import gc
import json
import sys
from functools import partial
from importlib import import_module

from game.storage.store import PREFIX
from game.ui import overlays
from game.ui.app import App
from game.ui.browser import dom
from game.ui.browser.dom import Node, by_id, document, listen, page, say, window
from game.ui.table import table_cache
from game.ui.table.gestures import Gestures, by_pointer, card_at

MODULES = {
    "": "click_handlers",
    "coach": "coach",
    "options": "screens.settings",
    "sheets": "screens.game_details",
    "stats": "screens.statistics",
}
SHORTCUTS = {"h": "coach.hint", "u": "undo", "r": "redo", "t": "read"}


def act(app: App, action: str, arg: str = "") -> None:
    """A module is imported when it is first asked for, which keeps start-up short."""
    module, _, name = action.rpartition(".")
    getattr(import_module(f"game.ui.{MODULES.get(module, 'screens.' + module)}"), name)(app, arg)


def _any_click(app: App, event: Node) -> None:
    if by_pointer(event):
        app.pace.clicked()


def _click(app: App, event: Node) -> None:
    app.speaker.wake()
    if event.target.matches("dialog"):  # the backdrop
        if getattr(event, "detail", 1) < 2:
            overlays.close_sheet()
    elif (node := event.target.closest("[data-action]")) and (
        app.playing or not node.closest("#game")
    ):
        act(app, node.dataset.action, node.getAttribute("data-arg") or "")


def _change(app: App, event: Node) -> None:
    if action := event.target.getAttribute("data-change"):
        act(app, action, event.target.value)


def _shortcut(app: App, event: Node) -> None:
    plain = not (event.altKey or event.ctrlKey or event.metaKey or event.repeat)
    if plain and card_at(event.target) and (action := SHORTCUTS.get(event.key.lower())):
        app.table.hand.keep_focus()
        act(app, action)


def _learn_words() -> None:
    say.messages.clear()  # or English's singular forms would stay
    say.messages.update(json.loads(page.messages))


def _new_words(app: App, _: Node) -> None:
    _learn_words()
    app.refresh()
    if by_id("sheet").open:  # the settings, where the language was chosen
        act(app, "options.show", "[data-choose=language]")


def _look_again(app: App, event: Node) -> None:
    """Another tab may have played, or the date have changed."""
    if dom.phase() == "failed" or (event.type == "storage" and event.key == f"{PREFIX}table"):
        return
    if app.playing:
        app.navigation.catch_up()
    elif not document.hidden:
        app.refresh()


def _crash(app: App, error: Exception) -> None:
    """The player gets no traceback, but a link to the position for a report."""
    sys.excepthook(type(error), error, error.__traceback__)
    link = app.position_link() if app.playing else str(window.location.href)
    app.leave()
    page.fail("failed.crash", link)


def _catch_up(app: App, _: Node) -> None:
    """Do what the player asked for before Python was up."""
    app.navigation.follow_address()
    card, _, position = getattr(page, "tapped", "").partition(" ")
    if (asked := getattr(page, "asked", None)) and (app.playing or not asked.closest("#game")):
        act(app, asked.dataset.action, asked.getAttribute("data-arg") or "")
    if (
        app.playing
        and position == table_cache.position(app.match)
        and app.match.turn in app.match.people
    ):
        app.table.hand.rest()
        app.table.play(card)


def start() -> None:
    _learn_words()
    app = App()
    dom.on_crash.append(partial(_crash, app))
    listen(document, "click", partial(_any_click, app), first=True)
    listen(document, "click", partial(_click, app))
    listen(document, "change", partial(_change, app))
    listen(by_id("game"), "keydown", app.at_table(partial(_shortcut, app)))
    listen(window, "popstate", lambda _: app.navigation.follow_address())
    listen(window, "storage", partial(_look_again, app))
    listen(window, "redspots:words", partial(_new_words, app))
    listen(document, "visibilitychange", partial(_look_again, app))
    Gestures(app)
    watcher = window.ResizeObserver.new(dom.guarded(app.at_table(lambda _: app.table.refit())))
    for zone in document.querySelectorAll("[data-zone]"):
        watcher.observe(zone)

    gc.freeze()  # or each full collection would walk every module, for longer than a frame
    page.ready()
    dom.guarded(partial(_catch_up, app))(None)
    app.pace.starting = False
