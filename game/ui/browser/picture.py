"""Turns a drawing into a picture that a chat app will take."""

import re
from base64 import b64decode, b64encode
from typing import cast

from game.text.html import Html
from game.ui.browser.dom import by_id, document, to_js, window
from game.ui.browser.types import Canvas, Image, Value

# Both are only in attributes. In a name, a quotation mark would have been escaped.
TOKEN = re.compile(r'(?<==")var\((--[\w-]+)\)')
REFERENCE = re.compile(r'(?:href="|="url\()#([\w-]+)')


def _standing_alone(drawing: Html) -> str:
    """Return the SVG with all that it uses.

    A picture sees nothing of the page, so this copies in the art and colours that it names.
    """
    styles = window.getComputedStyle(document.documentElement)
    source = TOKEN.sub(
        lambda name: styles.getPropertyValue(name[1]).replace('"', "'"), drawing.source
    )
    art: dict[str, str] = {}
    while missing := {*REFERENCE.findall(source + "".join(art.values()))} - {*art}:
        art |= {id: by_id(id).outerHTML for id in missing}
    return f"{source.removesuffix('</svg>')}<defs>{''.join(art.values())}</defs></svg>"


async def as_png(drawing: Html) -> str:
    """Return a `data:` address, since WeChat can't save a picture from any other kind."""
    image = cast(Image, document.createElement("img"))
    canvas = cast(Canvas, document.createElement("canvas"))
    image.src = "data:image/svg+xml;base64," + b64encode(_standing_alone(drawing).encode()).decode()
    await image.decode()
    canvas.width = image.width
    canvas.height = image.height
    canvas.getContext("2d").drawImage(image, 0, 0)
    return canvas.toDataURL()


def to_share(address: str, name: str) -> Value | None:
    """Return the picture as a file for the share sheet, if this browser's takes files."""
    content = b64decode(address.partition(",")[2])
    (array := window.Uint8Array.new(len(content))).assign(content)
    data = window.Object.new()
    data.files = window.Array.of(
        window.File.new(window.Array.of(array), name, to_js({"type": "image/png"}))
    )
    return (
        data if hasattr(window.navigator, "canShare") and window.navigator.canShare(data) else None
    )
