"""Export and import, by file or as text."""

from collections.abc import Callable

from game.formats import copied_text
from game.formats.fields import within_size
from game.rules.errors import Refusal
from game.storage import backup
from game.storage.profile import Profile
from game.text.wording import say
from game.ui import sheet
from game.ui.browser import device, transfer
from game.ui.browser.dom import by_id, control, fill, page
from game.ui.markup.backup import Safari, as_text, what_was_added


def report(message: str) -> None:
    """Say what happened, under the statistics' buttons."""
    fill("report", message)
    by_id("report").scrollIntoView(False)


def show(message: str = "", text: str = "") -> None:
    safari: Safari = "ios" if device.is_ios() else "mac"
    sheet.show(as_text(safari if device.is_safari() else None, message, text))


async def copy_text(profile: Profile) -> None:
    text = copied_text.pack(backup.export(profile))
    if await transfer.copy(text):
        show(say("share.copied"))
    else:
        show(say("share.select"), text)
        control("records").select()


def import_text(profile: Profile, changed: Callable[[], None]) -> None:
    text = control("records").value
    try:
        added = backup.merge(profile, text.encode(errors="replace"))
    except Refusal as refusal:
        show(say.explain(refusal, say("stats.refused")), text)
    else:
        page.applyStoredChoices()
        changed()
        show(what_was_added(added))


async def protect() -> None:
    report(say("stats.protected" if await device.keep_storage() else "stats.unprotected"))


def export(profile: Profile) -> None:
    """A browser inside a chat app may ignore the download, and doesn't tell us."""
    transfer.download(f"redspots-{profile.now().date}.json", backup.export(profile))
    report(say("backup.no_file"))


async def import_file(profile: Profile, changed: Callable[[], None]) -> None:
    picker = control("backup")
    if not picker.files.length:  # The file itself can't be tested, since an empty one is falsy.
        return
    file = picker.files.item(0)
    fill("report")
    try:
        within_size(file.size, backup.LARGEST_FILE)
        added = backup.merge(profile, (await file.arrayBuffer()).to_bytes())
    except Refusal as refusal:
        report(say.explain(refusal, say("stats.refused")))
    else:
        page.applyStoredChoices()
        changed()
        report(what_was_added(added))
    picker.value = ""  # Otherwise choosing the same file again would do nothing.
