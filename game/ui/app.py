"""Starts the page: follows its address, and sends each action to its function."""

import gc
import json
import sys
from functools import partial

from game.storage.store import PREFIX
from game.ui import dom, keepsake, overlays
from game.ui.dom import Node, by_id, document, listen, page, say, window
from game.ui.gestures import Gestures, by_pointer, card_at
from game.ui.room import Room

SHORTCUTS = {"h": "coach.hint", "u": "undo", "r": "redo", "t": "read"}


def act(room: Room, action: str, arg: str = "") -> None:
    """A module is imported when it is first asked for, which keeps start-up short."""
    module, _, name = action.rpartition(".")
    getattr(__import__(module or "controls", globals(), level=1), name)(room, arg)


def _any_click(room: Room, event: Node) -> None:
    if by_pointer(event):
        room.pace.clicked()


def _click(room: Room, event: Node) -> None:
    room.speaker.wake()
    if event.target.matches("dialog"):  # the backdrop
        if getattr(event, "detail", 1) < 2:
            overlays.close_sheet()
    elif (node := event.target.closest("[data-action]")) and (
        room.playing or not node.closest("#game")
    ):
        act(room, node.dataset.action, node.getAttribute("data-arg") or "")


def _change(room: Room, event: Node) -> None:
    if action := event.target.getAttribute("data-change"):
        act(room, action, event.target.value)


def _shortcut(room: Room, event: Node) -> None:
    plain = not (event.altKey or event.ctrlKey or event.metaKey or event.repeat)
    if plain and card_at(event.target) and (action := SHORTCUTS.get(event.key.lower())):
        room.table.hand.keep_focus()
        act(room, action)


def _learn_words() -> None:
    say.messages.clear()  # or English's singular forms would stay
    say.messages.update(json.loads(page.messages))


def _new_words(room: Room, _: Node) -> None:
    _learn_words()
    room.refresh()
    if by_id("sheet").open:  # the settings, where the language was chosen
        act(room, "options.show", "[data-choose=language]")


def _look_again(room: Room, event: Node) -> None:
    """Another tab may have played, or the date have changed."""
    if dom.phase() == "failed" or (event.type == "storage" and event.key == f"{PREFIX}table"):
        return
    if room.playing:
        room.navigation.catch_up()
    elif not document.hidden:
        room.refresh()


def _crash(room: Room, error: Exception) -> None:
    """The player gets no traceback, but a link to the position for a report."""
    sys.excepthook(type(error), error, error.__traceback__)
    link = room.position_link() if room.playing else str(window.location.href)
    room.leave()
    page.fail("failed.crash", link)


def _catch_up(room: Room, _: Node) -> None:
    """Do what the player asked for before Python was up."""
    room.navigation.follow_address()
    card, _, position = getattr(page, "tapped", "").partition(" ")
    if (asked := getattr(page, "asked", None)) and (room.playing or not asked.closest("#game")):
        act(room, asked.dataset.action, asked.getAttribute("data-arg") or "")
    if (
        room.playing
        and position == keepsake.position(room.match)
        and room.match.turn in room.match.people
    ):
        room.table.hand.rest()
        room.table.play(card)


def start() -> None:
    _learn_words()
    room = Room()
    dom.on_crash.append(partial(_crash, room))
    listen(document, "click", partial(_any_click, room), first=True)
    listen(document, "click", partial(_click, room))
    listen(document, "change", partial(_change, room))
    listen(by_id("game"), "keydown", room.at_table(partial(_shortcut, room)))
    listen(window, "popstate", lambda _: room.navigation.follow_address())
    listen(window, "storage", partial(_look_again, room))
    listen(window, "redspots:words", partial(_new_words, room))
    listen(document, "visibilitychange", partial(_look_again, room))
    Gestures(room)
    watcher = window.ResizeObserver.new(dom.guarded(room.at_table(lambda _: room.table.refit())))
    for zone in document.querySelectorAll("[data-zone]"):
        watcher.observe(zone)

    gc.freeze()  # or each full collection would walk every module, for longer than a frame
    page.ready()
    dom.guarded(partial(_catch_up, room))(None)
    room.pace.starting = False
