"""Text in and out of the page: sharing, copying, saving a file and reading one of our pages."""

from typing import Literal

from game.ui.browser.dom import document, page, to_js, window


async def share(data: dict[str, str]) -> Literal["shared", "cancelled", "unavailable"]:
    try:
        await window.navigator.share(to_js(data))
    except Exception as error:
        return "cancelled" if getattr(error, "name", "") == "AbortError" else "unavailable"
    return "shared"


async def qr_code(text: str) -> str | None:
    """As SVG. None if the library can't be fetched."""
    try:
        library = await page.importQr()
    except Exception:
        return None
    return library.renderSVG(text, to_js({"border": 4}))


async def copy(text: str) -> bool:
    try:
        await window.navigator.clipboard.writeText(text)
    except Exception:
        return False
    return True


def download(name: str, text: str) -> None:
    file = window.Blob.new(to_js([text]), to_js({"type": "application/json"}))
    link = document.createElement("a")
    link.setAttribute("href", window.URL.createObjectURL(file))
    link.setAttribute("download", name)
    link.click()


async def fetch_text(address: str) -> str | None:
    try:
        return await (await window.fetch(address)).text()
    except Exception:  # offline before the site was stored
        return None


async def fetch_article(address: str) -> str | None:
    text = await fetch_text(address) or ""
    article = window.DOMParser.new().parseFromString(text, "text/html").querySelector("article")
    return article.outerHTML if article else None
