"""Export, import and reset."""

from typing import Literal

from game.storage.records import Added
from game.text.actions import Action
from game.text.html import Content, tag
from game.text.widgets import Titled, alert, button, buttons, note, question
from game.text.wording import say, sentences

Safari = Literal["ios", "mac"]
STEPS: dict[Safari, tuple[str, ...]] = {
    "ios": ("backup.step_copy", "backup.step_add", "backup.step_paste"),
    "mac": ("backup.step_copy", "backup.step_dock", "backup.step_paste_dock"),
}
BUTTONS = {
    Action.EXPORT: "stats.export",
    Action.PICK_FILE: "stats.import",
    Action.BACKUP: "backup.title",
    Action.ASK_RESET: "stats.reset",
}


def section() -> Content:
    actions = buttons(button(action, say(key)) for action, key in BUTTONS.items())
    return tag("h2", say("stats.records")), note(say("stats.kept")), actions


def unprotected(prompts: bool) -> Content:
    """Return the note that the records may be erased.

    A browser that will ask the player gets a button, so that they know what it is asking.
    """
    if not prompts:
        return note(say("stats.unprotected"), id="unprotected")
    protect = button(Action.KEEP_STORAGE, say("stats.protect"))
    return note(say("stats.why_protect"), id="unprotected"), buttons(protect)


def what_was_added(added: Added) -> str:
    if not added.stored:
        return say("stats.no_room")
    counts = {"results": added.results, "games": added.games, "puzzles": added.puzzles}
    parts = [say(f"stats.added_{name}", count=count) for name, count in counts.items() if count > 0]
    told = [say("stats.imported", added=say("comma").join(parts))] if parts else []
    if added.unreadable:
        told.append(say("stats.unreadable", count=added.unreadable))
    return sentences(*told) or say("stats.nothing_new")


def as_text(safari: Safari | None, message: str = "", text: str = "") -> Titled:
    """Offer the records as text, for browsers that can't save a file, and for an installed app."""
    steps = safari and (
        tag("p", say("backup.safari")),
        tag("ol", (tag("li", say(key)) for key in STEPS[safari])),
    )
    box = tag("textarea#records", text, rows=3, autocapitalize="off", spellcheck="false")
    return Titled(
        say("backup.title"),
        (alert(message), steps, note(say("backup.how"))),
        buttons(button(Action.COPY_RECORDS, say("backup.copy"), css_class="primary")),
        tag("label.box", say("backup.paste_here"), box),
        buttons(button(Action.PASTE_RECORDS, say("backup.paste"))),
    )


def ask_reset() -> Titled:
    keep = button(Action.CLOSE, say("stats.keep"), css_class="primary")
    erase = button(Action.RESET, say("stats.erase"))
    return question(say("stats.reset"), tag("p", say("stats.sure")), keep, erase)
