"""Passing a game on to friends: Send, Copy, and the same link as a QR code."""

from game.controller.commands import Commands
from game.friends.sending import Sent, call_off, link_to_send, mark_sent
from game.friends.words import turn_text
from game.match.match import by_link
from game.storage.profile import Profile
from game.text.narration import seat_name
from game.text.widgets import Titled, note
from game.text.wording import say
from game.ui import sheet
from game.ui.browser.history import public
from game.ui.screens import person, share
from game.ui.table.table import Table


def _mark_sent(table: Table, profile: Profile, commands: Commands) -> Sent | None:
    """Return how to call the sending off.

    Do this before sharing, since a phone may drop the page as soon as the chat app opens.
    """
    person.keep_typed_name(profile.settings)
    if sent := commands.run(mark_sent):
        profile.settings["has_sent"] = "yes"
        table.redraw_actions()
    return sent


async def send(table: Table, profile: Profile, commands: Commands) -> None:
    if sent := _mark_sent(table, profile, commands):
        link = link_to_send(table.match)
        text = turn_text(table.match, by_link(table.match))
        offered = await share.offer(link, text, has_copy=True)
        if not offered and commands.run(call_off, sent):
            table.redraw_actions()


async def copy(table: Table, profile: Profile, commands: Commands) -> None:
    if _mark_sent(table, profile, commands):
        await share.copy(public(link_to_send(table.match)))


async def show_qr_code(table: Table, profile: Profile, commands: Commands) -> None:
    if _mark_sent(table, profile, commands):
        match = table.match
        who = seat_name(match, match.friends[0] if match.turn is None else match.turn)
        label = say("friend.scan", who=who)
        code = await share.qr_code(link_to_send(match), label)
        sheet.show(Titled(say("friend.qr"), code, note(label)))
