"""Shows the picture of a podium, and shares it."""

from game.text import podium
from game.text.actions import Action
from game.text.html import tag
from game.text.widgets import Titled, button, buttons, note
from game.text.wording import say
from game.ui import notices, sheet
from game.ui.browser import picture, transfer
from game.ui.browser.types import Value

FILE_NAME = "redspots.png"

# It is made ahead, since a browser lets a page share only at a tap.
_to_share: list[Value | None] = [None]


async def show(title: str, placed: podium.Podium, link: str) -> None:
    address = await picture.as_png(podium.picture(title, placed, await transfer.qr_code(link)))
    _to_share[0] = picture.to_share(address, FILE_NAME)
    told = say("comma").join(f"{placing.name} {placing.figure}" for placing in placed.placings)
    share = bool(_to_share[0]) and button(
        Action.SHARE_PICTURE, say("share.title"), icon="share", css_class="primary"
    )
    save = tag("a", say("podium.save"), href=address, download=FILE_NAME)
    sheet.show(
        Titled(
            say("podium.title"),
            tag("img#podium", src=address, alt=f"{title}: {told}"),
            note(say("podium.hold")),
            buttons(share, save),
        )
    )


async def share() -> None:
    if _to_share[0] and await transfer.share(_to_share[0]) == "unavailable":
        notices.toast(say("podium.hold"))
