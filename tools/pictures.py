"""Remakes the README's picture, the link preview, the manifest's screenshots and the icons."""

import base64
import tempfile
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from game.site.build import build
from game.site.sources import ASSETS, ROOT, read
from tools.browser import HAND, chromium_options, hosted, wait_for

# Each phone's link, how many cards are played first, its language and its theme.
Scene = tuple[str, int, str, str]
PHONES = (
    ("#/", 0, "zh-CN", "light"),
    ("#/play?game=ten&deal=12&players=human,medium,hard,expert&speed=instant", 2, "en", "light"),
    ("#/play?game=train&rules=pail&deal=2&speed=instant", 15, "zh-TW", "light"),
)
POSTER = """<body style="margin:0;height:100vh;display:flex;gap:3vw;justify-content:center;
align-items:center;background:radial-gradient(#b02e26,#5f1512)">{}</body>"""
PHONE = """<img src="data:image/jpeg;base64,{}"
style="height:90vh;border-radius:3vh;box-shadow:0 1vh 4vh #0007">"""


def screenshot(browser: Browser, url: str, scene: Scene, name: str, wide: bool = False) -> str:
    """Saves it for the manifest, and gives it in base 64."""
    link, turns, locale, theme = scene
    page = browser.new_page(
        viewport={"width": 1280, "height": 800} if wide else {"width": 390, "height": 720},
        device_scale_factor=1 if wide else 2,
        locale=locale,
        color_scheme="dark" if theme == "dark" else "light",
    )
    page.goto(url + link)
    for _ in range(turns):
        wait_for(page, "yours")
        captures = page.locator(f"{HAND}[data-takes]")
        (captures if captures.count() else page.locator(HAND)).first.dispatch_event("click")
    page.wait_for_selector("body[data-python]")
    wait_for(page, "yours", "menu")
    page.evaluate("document.fonts.ready.then(() => {})")
    out = ASSETS / "screenshots" / f"{name}.jpg"
    return base64.b64encode(page.screenshot(path=out, quality=85, animations="disabled")).decode()


def draw(browser: Browser, html: str, width: int, height: int, out: Path) -> None:
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(html)
    page.screenshot(path=out)


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        build(Path(folder))
        browser = playwright.chromium.launch(**chromium_options())
        with hosted(Path(folder)) as url:
            shots = [
                screenshot(browser, url, phone, f"phone-{n}") for n, phone in enumerate(PHONES, 1)
            ]
            screenshot(browser, url, PHONES[1], "desktop", wide=True)
        phones = "".join(map(PHONE.format, shots))
        draw(browser, POSTER.format(phones), 1200, 630, ASSETS / "preview.jpg")
        draw(browser, POSTER.format(phones), 1500, 860, ROOT / "docs" / "screens.jpg")
        # Filled to the edges, since phones cut their own shape out of an icon.
        icon = f'<body style="margin:0;background:#1f5a4c">{read(ASSETS / "icons" / "icon.svg")}'
        for size in (192, 512):
            draw(browser, icon, size, size, ASSETS / "icons" / f"icon-{size}.png")


if __name__ == "__main__":
    main()
