"""Text in and out of the page: sharing, copying, saving a file and reading one of our pages."""

from game.ui.browser.dom import document, to_js, window


async def share(data: dict[str, str]) -> bool:
    """False if the browser has no share sheet, or refuses to open it."""
    try:
        await window.navigator.share(to_js(data))
    except Exception as error:
        return getattr(error, "name", "") == "AbortError"  # the player closed it
    return True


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
