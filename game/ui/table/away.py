"""Passing a game on to friends: Send, Copy, and the same link as a QR code."""

from collections.abc import Callable

from game.controller.commands import Commands
from game.friends.opening import link_to_send
from game.storage.profile import Profile
from game.text.html import tag
from game.text.narration import seat_name
from game.text.shared_text import turn_text
from game.text.widgets import Titled, note
from game.text.wording import say
from game.ui import sheet
from game.ui.browser import transfer
from game.ui.browser.dom import control, document
from game.ui.browser.history import public
from game.ui.screens import share
from game.ui.table.table import Table


def _mark_sent(table: Table, profile: Profile, commands: Commands) -> Callable[[], bool] | None:
    """This comes first, since a phone may drop the page as soon as the chat app opens."""
    if document.querySelector("#away #own-name"):
        profile.settings["name"] = control("own-name").value
    if take_back := commands.mark_sent():
        profile.settings["has_sent"] = "yes"
        table.redraw_actions()
    return take_back


async def send(table: Table, profile: Profile, commands: Commands) -> None:
    if take_back := _mark_sent(table, profile, commands):
        offered = await share.offer(
            link_to_send(table.match), turn_text(table.match), has_copy=True
        )
        if not offered and take_back():
            table.redraw_actions()


async def copy(table: Table, profile: Profile, commands: Commands) -> None:
    if _mark_sent(table, profile, commands):
        await share.copy(public(link_to_send(table.match)))


async def show_qr_code(table: Table, profile: Profile, commands: Commands) -> None:
    if _mark_sent(table, profile, commands):
        match = table.match
        code = await transfer.qr_code(public(link_to_send(match)))
        who = seat_name(match, match.friends[0] if match.turn is None else match.turn)
        label = say("friend.scan" if code else await transfer.why_missing("friend.no_qr"), who=who)
        picture = code and tag("div#qr", code, role="img", aria_label=label)
        sheet.show(Titled(say("friend.qr"), picture, note(label)))
