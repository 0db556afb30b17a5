"""Export, import and reset, by file or as text."""

from collections.abc import Callable

from game.formats.fields import within_size
from game.rules.errors import Refusal
from game.storage import backup
from game.storage.profile import Profile
from game.ui import sheet
from game.ui.actions import Action
from game.ui.browser import device, transfer
from game.ui.browser.dom import control
from game.ui.screens import statistics
from game.ui.widgets import alert, button, buttons, note
from game.ui.wording import say

IOS_STEPS = ("backup.step_copy", "backup.step_add", "backup.step_paste")


def show(message: str = "") -> None:
    """Records as text, for browsers that can't save a file, and for iOS's home screen."""
    steps = "".join(f"<li>{say.html(key)}</li>" for key in IOS_STEPS)
    box = '<textarea id="records" rows="3" autocapitalize="off" spellcheck="false"></textarea>'
    parts = (
        alert(message),
        f"<p>{say.html('backup.safari')}</p><ol>{steps}</ol>" if device.is_ios() else "",
        note(say.html("backup.how")),
        buttons(button(Action.COPY_RECORDS, say.html("backup.copy"), look="primary")),
        f'<label class="box">{say.html("backup.paste_here")}{box}</label>',
        buttons(button(Action.PASTE_RECORDS, say.html("backup.paste"))),
    )
    sheet.show(say.html("backup.title"), "".join(parts))


async def copy_text(profile: Profile) -> None:
    text = backup.export(profile)
    copied = await transfer.copy(text)
    show(say.html("share.copied" if copied else "share.select"))
    if not copied:
        control("records").value = text
        control("records").select()


def import_text(profile: Profile, changed: Callable[[], None]) -> None:
    text = control("records").value
    try:
        backup.merge(profile, text.encode(errors="replace"))
    except Refusal as refusal:
        show(say.html("stats.refused") + say.html.explain(refusal))
        control("records").value = text
    else:
        changed()
        statistics.show(profile, say.html("stats.imported"))


def export(profile: Profile) -> None:
    """A browser inside a chat app may ignore the download, and doesn't tell us."""
    transfer.download(f"redspots-{profile.now().date}.json", backup.export(profile))
    statistics.show(profile, say.html("backup.no_file"))


def pick_file() -> None:
    control("backup").click()


async def import_file(profile: Profile, changed: Callable[[], None]) -> None:
    files = control("backup").files
    if not files.length:  # not `if file`: an empty one is falsy
        return
    try:
        within_size(files.item(0).size)
        backup.merge(profile, (await files.item(0).arrayBuffer()).to_bytes())
    except Refusal as refusal:
        statistics.show(profile, say.html("stats.refused") + say.html.explain(refusal))
    else:
        changed()
        statistics.show(profile, say.html("stats.imported"))


def ask_reset() -> None:
    sheet.confirm(
        say.html("stats.reset"),
        f"<p>{say.html('stats.sure')}</p>",
        button(Action.STATISTICS, say.html("stats.keep"), look="primary"),
        button(Action.RESET, say.html("stats.erase")),
    )


def reset(profile: Profile, changed: Callable[[], None]) -> None:
    backup.reset(profile)
    changed()
    statistics.show(profile, say.html("stats.erased"))
