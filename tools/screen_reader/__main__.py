"""Plays a game by a real screen reader's speech, and tries the calling voice. It needs Debian."""

import os
import shutil
import sys
import tempfile
from pathlib import Path

from tools.check import PYTHON, debian_install, install, run

PACKAGES = (
    "chromium orca xvfb xauth xdotool dbus-x11 at-spi2-core speech-dispatcher-espeak-ng openbox"
)
PROGRAMS = ("chromium", "orca", "xvfb-run", "xdotool", "dbus-run-session", "spd-say", "openbox")


def main() -> None:
    from playwright.sync_api import sync_playwright

    from game.site.build import build
    from tools.browser import hosted
    from tools.screen_reader import checks
    from tools.screen_reader.orca import desktop

    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        build(site := Path(scratch, "site"))
        with hosted(site) as url, desktop(playwright, Path(scratch)) as (orca, page):
            checks.play_a_cup(orca, page, url)
            orca.quit()  # It would cut the calls off, since they share its speech server.
            checks.hear_the_calls(page, url)


if __name__ == "__main__":
    if os.environ.get("REDSPOTS_DESKTOP_READY"):
        main()
    else:
        install("test")
        if not (all(map(shutil.which, PROGRAMS)) or debian_install(*PACKAGES.split())):
            sys.exit(f"Install these first (their names on Debian): {PACKAGES}")
        os.environ["REDSPOTS_DESKTOP_READY"] = "1"
        virtual_desktop = ("xvfb-run", "--auto-servernum", "dbus-run-session", "--")
        run(*virtual_desktop, PYTHON, "-m", "tools.screen_reader")
