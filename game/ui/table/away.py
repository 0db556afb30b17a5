"""Passing a game to a friend: the Send button, and the same link as a QR code."""

from game.controller.commands import Commands
from game.controller.friends import link_for_friend
from game.match.match import Match
from game.storage.profile import Profile
from game.text.html import tag
from game.text.narration import seat_name
from game.text.summary import summarize
from game.text.wording import say
from game.ui import sheet
from game.ui.browser import transfer
from game.ui.browser.dom import by_id, control, document, fill, find, make
from game.ui.browser.history import public
from game.ui.markup import captions, result
from game.ui.markup.widgets import Titled, note
from game.ui.screens import share
from game.ui.table import toolbar


def show(match: Match, profile: Profile) -> None:
    fill(panel := by_id("away"), captions.away(match, profile.settings))
    panel.className, panel.hidden = "first" * (profile.settings["has_sent"] == "no"), False


def _link(match: Match, profile: Profile) -> str:
    settings = profile.settings
    if not match.over and document.getElementById("sender-name"):
        settings["name"], settings["has_sent"] = control("sender-name").value, "yes"
    _redraw(match, profile)
    return link_for_friend(match, settings["name"])


def _redraw(match: Match, profile: Profile) -> None:
    toolbar.enable_undo(match)
    if match.over:
        find("#result > .buttons").replaceWith(make(result.actions(summarize(match, profile))))
    else:
        show(match, profile)
    find("#result .primary" if match.over else "#send").focus()


async def send(match: Match, profile: Profile, commands: Commands) -> None:
    """It is marked as sent first, since a phone may drop the page as soon as the chat app opens."""
    take_back = commands.mark_sent()
    if take_back and not await share.offer(_link(match, profile)) and take_back():
        _redraw(match, profile)


async def show_qr_code(match: Match, profile: Profile, commands: Commands) -> None:
    if commands.mark_sent():
        code = await transfer.qr_code(public(_link(match, profile)))
        label = say(
            "friend.scan" if code else "friend.no_qr", who=seat_name(match, match.friend or 0)
        )
        picture = code and tag("div#qr", code, role="img", aria_label=label)
        sheet.show(Titled(say("friend.qr"), picture, note(label)))
