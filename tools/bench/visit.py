"""Where the benchmarks of play begin."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from game.site.build import build
from tools.browser import SNAPSHOT_MADE, chromium_options, hosted


@contextmanager
def later_visit() -> Iterator[tuple[Page, str]]:
    """The front page at phone size, started from its snapshot, and the site's address."""
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(Path(scratch))
        browser = playwright.chromium.launch(**chromium_options())
        page = browser.new_page(viewport={"width": 390, "height": 664})
        with hosted(Path(scratch)) as host:
            page.goto(host)
            page.evaluate(SNAPSHOT_MADE)
            page.reload()
            page.wait_for_selector("body[data-python]")
            yield page, host
