"""Export, import and reset, from the statistics sheet."""

from collections.abc import Callable

from game.formats.fields import within_size
from game.rules.errors import Refusal
from game.storage import backup
from game.storage.profile import Profile
from game.ui import sheet
from game.ui.actions import Action
from game.ui.browser import transfer
from game.ui.browser.dom import control
from game.ui.screens import statistics
from game.ui.widgets import button
from game.ui.wording import say


def export(profile: Profile) -> None:
    transfer.download(f"redspots-{profile.now().date}.json", backup.export(profile))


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
