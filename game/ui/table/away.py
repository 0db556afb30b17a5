"""Passing a game to a friend: the Send button, and the same link as a QR code."""

from game.match.friend import link_for_friend
from game.match.match import Match
from game.storage.profile import Profile
from game.storage.settings import Settings
from game.text import narration
from game.ui import screens, sheet
from game.ui.actions import TableAction
from game.ui.browser import transfer
from game.ui.browser.dom import by_id, control, document
from game.ui.browser.history import public
from game.ui.navigation import Navigation
from game.ui.screens import result, result_panel
from game.ui.table import toolbar
from game.ui.widgets import button, buttons, name_field, note
from game.ui.wording import say


def show(match: Match, settings: Settings) -> None:
    """Before a device's first Send, it also asks for a name and says what a link holds."""
    panel, first = by_id("away"), settings["has_sent"] == "no"
    words = say.html("friend.send" if match.unsent else "friend.send_again")
    send = button(TableAction.SEND, words, sign="share", look="primary" if match.unsent else "")
    about = name_field(settings["name"], "sender-name") + note(say.html("friend.honest"))
    actions = buttons(
        send.replace("<button", '<button id="send"'),
        button(TableAction.QR_CODE, say.html("friend.qr")),
    )
    panel.innerHTML = f"<form>{about if first else ''}{actions}</form>"
    panel.className, panel.hidden = "first" if first else "", False


def _hand_over(match: Match, profile: Profile, navigation: Navigation) -> str | None:
    """Marked as sent first: a phone may drop the page as soon as the chat app opens."""
    if match.friend is None or match.turn not in (match.friend, None):
        return None
    if not navigation.mark_sent(len(match.record.moves)):
        return None
    settings = profile.settings
    if not match.over and document.getElementById("sender-name"):
        settings["name"], settings["has_sent"] = control("sender-name").value, "yes"
    _redraw(match, profile)
    return public(link_for_friend(match, settings["name"]))


def _redraw(match: Match, profile: Profile) -> None:
    toolbar.enable_undo(match)
    if match.over:
        result_panel.replace_actions(result.actions(profile, match))
    else:
        show(match, profile.settings)
        by_id("send").focus()


async def send(match: Match, profile: Profile, navigation: Navigation) -> None:
    before, made = match.sent, len(match.record.moves)
    link = _hand_over(match, profile, navigation)
    cancelled = link and not await screens.share.offer(link)
    unchanged = navigation.match is match and len(match.record.moves) == made
    if cancelled and unchanged and navigation.mark_sent(before):
        _redraw(match, profile)


async def show_qr_code(match: Match, profile: Profile, navigation: Navigation) -> None:
    if not (link := _hand_over(match, profile, navigation)):
        return
    who = narration.seat_name(say.text, match, match.friend or 0)
    if code := await transfer.qr_code(link):
        label = say.html("friend.scan", who=who)
        html = f'<div id="qr" role="img" aria-label="{label}">{code}</div>{note(label)}'
    else:
        html = note(say.html("friend.no_qr"))
    sheet.show(say.html("friend.qr"), html)
