"""Start-up, against an empty page on stock PyScript and Pyodide, and against a plain page.

The argument is how many rounds.
"""

import gzip
import re
import shutil
import sys
import tempfile
from collections import defaultdict
from functools import cache
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from game.site import runtime
from game.site.serve import Handler
from game.site.sources import read
from tools.bench.visit import build_commit
from tools.browser import HAND, SNAPSHOT_MADE, chromium_options, hosted, wait_for

LINK = "#/play?game=ten-solo"
STOCK = """<!doctype html><script type="module" src="pyscript/core.js"></script><body>
<script type="py" config='{"interpreter": "./pyodide/pyodide.mjs"}'>
from pyscript import document
document.body.dataset.phase = "yours"
</script>"""
NINE_MEGABITS = {
    "offline": False,
    "latency": 40,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": -1,
}

# Notes, by the page's own clock, when the game first waits for a card and first shows a hand.
STOPWATCH = f"""
window.times = {{}};
new MutationObserver(() => {{
  if (document.body?.dataset.phase === "yours") times.yours ??= performance.now();
  if (document.querySelector("{HAND}"))
    requestAnimationFrame(() => times.hand ??= performance.now());
}}).observe(document, {{ subtree: true, attributeFilter: ["data-phase"] }});
"""
USABLE = """() => {
  const [paint] = performance.getEntriesByName("first-contentful-paint");
  const [{ domContentLoadedEventEnd: parsed }] = performance.getEntriesByType("navigation");
  return paint && parsed && Math.max(paint.startTime, parsed);
}"""


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class Host(Handler):
    """As GitHub Pages serves files: compressed, and cached for ten minutes."""

    sent: dict[Path, int] = {}  # noqa: RUF012

    @staticmethod
    def compress(folder: Path) -> None:
        """Do it before any visit is timed."""
        for path in folder.rglob("*"):
            if path.is_file():
                gzipped(path)

    def do_GET(self) -> None:
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            self.send_error(404)
            return
        self.sent[path] = len(gzipped(path))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(self.sent[path]))
        self.send_header("Cache-Control", "max-age=600")
        super(Handler, self).end_headers()
        self.wfile.write(gzipped(path))


def lay_out(folder: Path) -> None:
    build_commit(folder / "ours")
    modules = runtime.install() / "node_modules"
    shutil.copytree(modules / "@pyscript/core/dist", folder / "stock/pyscript")
    shutil.copytree(modules / "pyodide", folder / "stock/pyodide")
    (folder / "stock/index.html").write_text(STOCK)
    for name, plain in (("index.html", "plain.html"), ("rules/ten.html", "rules/plain.html")):
        scripts = r"<script.*?</script>|<link rel=\"modulepreload[^>]*>"
        page = re.sub(scripts, "", read(folder / "ours" / name), flags=re.DOTALL)
        (folder / "ours" / plain).write_text(page, encoding="utf-8")
    Host.compress(folder)


def launch(playwright: Playwright, profile: Path) -> tuple[BrowserContext, Page]:
    context = playwright.chromium.launch_persistent_context(profile, **chromium_options())
    context.add_init_script(STOPWATCH)
    page = context.pages[0]
    page.wait_for_timeout(2000)  # let the browser finish its own start
    return context, page


def start(page: Page, url: str) -> Any:
    page.goto(url, wait_until="commit")
    wait_for(page, "yours")
    return page.wait_for_function("() => times.yours && times").json_value()


def slow_down(page: Page, cpu_slowness: int = 1) -> None:
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", NINE_MEGABITS)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": cpu_slowness})


def first_and_later(playwright: Playwright, url: str, profile: Path) -> dict[str, float]:
    """Each visit is in a newly started browser. Stock has no table and no snapshot."""
    has_table = url.endswith(LINK)
    context, page = launch(playwright, profile)
    Host.sent.clear()
    found = {"first": start(page, url)["yours"], "bytes": sum(Host.sent.values())}
    if has_table:
        page.locator(HAND).first.click()
        wait_for(page, "yours")
        page.evaluate(SNAPSHOT_MADE)
        page.goto("about:blank")  # The table is saved on leaving, and `close` doesn't leave.
    context.close()
    context, page = launch(playwright, profile)
    found["later"] = start(page, url)["yours"]
    if has_table:
        found["table"] = page.wait_for_function("() => times.hand").json_value()
    context.close()
    return found


def one_round(playwright: Playwright, host: str, profiles: Path) -> dict[str, float]:
    stock = first_and_later(playwright, f"{host}stock/", profiles / "stock")
    found = {f"stock {name}": value for name, value in stock.items()}
    found |= first_and_later(playwright, f"{host}ours/{LINK}", profiles / "ours")
    pages = ["plain.html", "", LINK, "rules/plain.html", "rules/ten.html"]
    for number, name in enumerate(pages):
        context, page = launch(playwright, profiles / f"slow-{number}")
        slow_down(page)
        page.goto(f"{host}ours/{name}", wait_until="commit")
        found[name] = page.wait_for_function(USABLE).json_value()
        if name == LINK:
            assert page.is_visible(".lesson[data-game=ten-solo]")
            wait_for(page, "yours")
            found["slow"] = page.evaluate("times.yours")
        context.close()
    context, page = launch(playwright, profiles / "slow-stock")
    slow_down(page)
    found["stock slow"] = start(page, f"{host}stock/")["yours"]
    context.close()
    return found


def main(rounds: str = "5") -> None:
    samples = defaultdict(list)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        lay_out(site := Path(scratch, "site"))
        with hosted(site, Host) as host:
            for number in range(int(rounds)):
                profiles = Path(scratch, str(number))
                for name, value in one_round(playwright, host, profiles).items():
                    samples[name].append(value)
    found = {name: median(values) for name, values in samples.items()}
    for measure, ours, theirs in (
        ("first visit, against stock", "first", "stock first"),
        ("later visit, against stock's later visit", "later", "stock later"),
        ("first visit at 9 Mbit/s, against stock", "slow", "stock slow"),
        ("front page at 9 Mbit/s, against plain", "", "plain.html"),
        ("a link's rule at 9 Mbit/s, against plain", LINK, "plain.html"),
        ("rules at 9 Mbit/s, against plain", "rules/ten.html", "rules/plain.html"),
        ("own table on returning, against plain", "table", "plain.html"),
    ):
        ratio = found[ours] / found[theirs]
        print(f"{measure}: {found[ours]:.0f} ms / {found[theirs]:.0f} ms = {ratio:.2f}")
    print(f"bytes: {found['bytes'] / 1e6:.2f} MB, against {found['stock bytes'] / 1e6:.2f} MB")


if __name__ == "__main__":
    main(*sys.argv[1:])
