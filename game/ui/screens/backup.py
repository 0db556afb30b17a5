"""Export and import, by file or as text."""

from collections.abc import Callable

from game.formats.fields import within_size
from game.rules.errors import Refusal
from game.storage import backup
from game.storage.profile import Profile
from game.text.wording import say
from game.ui import sheet
from game.ui.browser import device, transfer
from game.ui.browser.dom import control
from game.ui.markup import statistics


def show(message: str = "", text: str = "") -> None:
    sheet.show(statistics.as_text(device.is_ios(), message, text))


async def copy_text(profile: Profile) -> None:
    if await transfer.copy(text := backup.export(profile)):
        show(say("share.copied"))
    else:
        show(say("share.select"), text)
        control("records").select()


def import_text(profile: Profile, changed: Callable[[str], None]) -> None:
    text = control("records").value
    try:
        backup.merge(profile, text.encode(errors="replace"))
    except Refusal as refusal:
        show(say.explain(refusal, say("stats.refused")), text)
    else:
        changed(say("stats.imported"))


def export(profile: Profile) -> None:
    """A browser inside a chat app may ignore the download, and doesn't tell us."""
    transfer.download(f"redspots-{profile.now().date}.json", backup.export(profile))
    sheet.show(statistics.sheet(profile.totals(), say("backup.no_file")))


async def import_file(profile: Profile, changed: Callable[[str], None]) -> None:
    files = control("backup").files
    if not files.length:  # The file itself can't be tested, since an empty one is falsy.
        return
    try:
        within_size(files.item(0).size)
        backup.merge(profile, (await files.item(0).arrayBuffer()).to_bytes())
    except Refusal as refusal:
        changed(say.explain(refusal, say("stats.refused")))
    else:
        changed(say("stats.imported"))
