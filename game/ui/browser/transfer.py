"""Text in and out of the page: sharing, copying, saving a file and reading one of our pages."""

from typing import Literal, cast

from game.text.html import Html, tag
from game.ui.browser.dom import document, make, page, to_js, window
from game.ui.browser.types import Control, Value

LONGEST_FETCH_MS = 15_000


async def share(data: Value) -> Literal["shared", "cancelled", "unavailable"]:
    try:
        await window.navigator.share(data)
    except Exception as error:
        return "cancelled" if getattr(error, "name", "") == "AbortError" else "unavailable"
    return "shared"


async def qr_code(text: str) -> Html | None:
    """Return None if the library can't be fetched."""
    try:
        library = await page.importQr()
    except Exception:
        return None
    return Html(library.renderSVG(text, to_js({"border": 4})))


async def copy(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except Exception:  # Older Android web views refuse that, but copy what is selected.
        box = cast(Control, make(tag("textarea.unseen", text, readonly=True)))
        focused = document.activeElement
        (document.querySelector("dialog[open]") or document.body).append(box)
        box.select()
        copied = document.execCommand("copy")
        box.remove()
        focused.focus()
        return copied
    return True


def download(name: str, text: str) -> None:
    file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    anchor = document.createElement("a")
    anchor.setAttribute("href", window.URL.createObjectURL(file))
    anchor.setAttribute("download", name)
    anchor.click()


async def fetch_text(address: str) -> str | None:
    try:
        options = window.Object.new()
        options.signal = window.AbortSignal.timeout(LONGEST_FETCH_MS)
        response = await window.fetch(address, options)
        return await response.text() if response.ok else None
    except Exception:  # The request stalled, or the device is offline without the site stored.
        return None


async def why_missing(connection_key: str) -> str:
    """Return the message's key for a file that couldn't be fetched."""
    return "failed.outdated" if await page.outdated() else connection_key


async def fetch_article(address: str) -> Html | None:
    text = await fetch_text(address) or ""
    article = window.DOMParser.new().parseFromString(text, "text/html").querySelector("article")
    return Html(article.outerHTML) if article else None
