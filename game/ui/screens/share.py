"""Passes a link on: by the share sheet, else the clipboard, else as text to select."""

from game.text.actions import Action
from game.text.html import Content, Html, tag
from game.text.widgets import Titled, button, note
from game.text.wording import say
from game.ui import notices, sheet
from game.ui.browser import transfer
from game.ui.browser.dom import control, to_js
from game.ui.browser.history import public


def _copy_button(link: str) -> Content:
    return link and button(Action.COPY, say("share.copy"), link)


async def offer(link: str, text: str = "", has_copy: bool = False) -> bool:
    """Return False if the share was cancelled. One that fails looks the same, so Copy is shown.

    Nothing may be awaited before this, since a browser lets a page share only at a tap.
    """
    link = public(link)
    sheet.close()
    if not has_copy:
        notices.toast(say("share.or_copy"), _copy_button(link), stays=True)
    how = await transfer.share(to_js({"text": text, "url": link} if text else {"url": link}))
    if how == "unavailable":
        await copy(f"{text}\n{link}".strip(), "" if has_copy else link)
    return how != "cancelled"


async def copy(text: str, link: str = "") -> None:
    if await transfer.copy(text):
        words = tag("b", say("share.copied")), " ", say("share.now_paste")
        notices.toast(words, _copy_button(link), stays=bool(link), large=True)
    else:
        box = tag("textarea#to-copy", text, rows=6, readonly=True)
        sheet.show(Titled(say("share.title"), tag("label", say("share.select"), box)))
        control("to-copy").select()


async def qr_code(link: str, label: str) -> Html:
    """Draw the link's code, or else say why it can't be."""
    if code := await transfer.qr_code(public(link)):
        return tag("div#qr", code, role="img", aria_label=label)
    return note(say(await transfer.why_missing("friend.no_qr")))
