"""Where the benchmarks begin: a build of this tree or of a release, and a later visit to it."""

import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, Playwright

from game.site.build import build
from game.site.sources import ROOT
from tools.browser import SNAPSHOT_MADE, chromium_options, hosted


def build_commit(out: Path, commit: str = "") -> None:
    """With no commit, this builds the working tree."""
    if not commit:
        build(out)
        return
    with tempfile.TemporaryDirectory() as source:
        archive = Path(source) / "source.tar"
        subprocess.run(["git", "archive", "--output", archive, commit], cwd=ROOT, check=True)
        shutil.unpack_archive(archive, source)
        command = [sys.executable, "-m", "game", "build", "--out", str(out)]
        subprocess.run(command, cwd=source, check=True, stdout=subprocess.DEVNULL)


@contextmanager
def later_visit(playwright: Playwright, commit: str = "") -> Iterator[tuple[Page, str]]:
    """Give the front page at phone size, started from its snapshot, and the site's address."""
    with tempfile.TemporaryDirectory() as scratch:
        build_commit(Path(scratch), commit)
        browser = playwright.chromium.launch(**chromium_options())
        page = browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True)
        with hosted(Path(scratch)) as host:
            page.goto(host)
            page.evaluate(SNAPSHOT_MADE)
            page.reload()
            page.wait_for_selector("body[data-python]")
            yield page, host
