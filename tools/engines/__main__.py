"""Plays every kind of match in Chromium, Firefox and WebKit, in each language and offline.

The arguments are a release's commit to upgrade from, and the engines if not all.
Screenshots are left in .venv/engines.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from tools.check import ENVIRONMENT, PYTHON, debian_install, install, run

SHOTS = ENVIRONMENT / "engines"
PROGRAMS = {
    "chromedriver": "chromium-driver",
    "firefox-esr": "firefox-esr",
    "WebKitWebDriver": "webkit2gtk-driver",
    "xvfb-run": "xvfb xauth",
}
GECKODRIVER = Path(shutil.which("geckodriver") or ENVIRONMENT / "gecko/bin/geckodriver")


def set_up() -> None:
    install("test", "engines")
    missing = " ".join(names for program, names in PROGRAMS.items() if not shutil.which(program))
    if missing and not debian_install(*missing.split()):
        sys.exit(f"Install these first (their names on Debian): {missing}")
    if not GECKODRIVER.exists():
        if not shutil.which("micromamba"):
            sys.exit("Install geckodriver first, or micromamba to fetch it.")
        run(
            "micromamba",
            "create",
            "-qy",
            "-p",
            GECKODRIVER.parents[1],
            "-c",
            "conda-forge",
            "geckodriver",
        )


def launch(engine: str) -> Any:
    from selenium import webdriver

    if engine == "chromium":
        chrome = webdriver.ChromeOptions()
        chrome.binary_location = str(shutil.which("chromium"))
        for argument in ("--no-sandbox", "--disable-gpu"):
            chrome.add_argument(argument)
        return webdriver.Chrome(chrome, webdriver.ChromeService(shutil.which("chromedriver")))
    if engine == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = str(shutil.which("firefox-esr"))
        return webdriver.Firefox(options, webdriver.FirefoxService(str(GECKODRIVER)))
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def try_engine(engine: str, site: Path) -> None:
    """One device starts empty. The other has the release installed, with games under way."""
    from tools.browser import hosted
    from tools.engines import matches
    from tools.engines.device import Device

    shutil.copytree(site / "release", served := site / engine)
    with launch(engine) as driver:
        driver.set_script_timeout(90)
        with hosted(served) as old_host, hosted(site / "ours") as new_host:
            old = Device(driver, old_host)
            new = Device(driver, new_host)
            old.start()
            begun = matches.begin_games(old)
            kept = matches.moves_kept(old)
            old.wait_for_offline_copy()
            shutil.rmtree(served)
            shutil.copytree(site / "ours", served)
            old.start()
            before = old.until("return redspots.APP.href")
            old.until("return document.getElementById('update-now').offsetWidth")
            old.click("#update-now")
            old.until("return window.redspots && redspots.APP.href !== arguments[0]", before)
            old.start()
            assert (matches.moves_kept(old), len(kept)) == (kept, begun)
            print(f"{engine}: upgraded with {begun} games under way", flush=True)
            new.start()
            matches.play_everything(new, old, 100, SHOTS / engine / "en")
            print(f"{engine}: played everything from empty storage, in English", flush=True)
            for device in (old, new):
                device.wait_for_offline_copy()
        for deal, language, device, other in (
            (200, "zh-Hant", old, new),
            (300, "zh-Hans", new, old),
        ):
            device.start(language)
            other.start(language)
            if device is old:
                matches.finish_games(old, begun)
            matches.play_everything(device, other, deal, SHOTS / engine / language)
            started = device.until("return document.body.dataset.started")
            print(f"{engine}: and offline in {language}, from a {started} start", flush=True)


def main(release: str, engines: list[str]) -> None:
    from tools.bench.visit import build_commit

    with tempfile.TemporaryDirectory() as scratch:
        build_commit(Path(scratch, "release"), release)
        build_commit(Path(scratch, "ours"))
        for engine in engines:
            try_engine(engine, Path(scratch))


if __name__ == "__main__":
    if os.environ.get("REDSPOTS_ENGINES_READY"):
        main(sys.argv[1], sys.argv[2:] or ["chromium", "firefox", "webkit"])
    else:
        set_up()
        os.environ["REDSPOTS_ENGINES_READY"] = "1"
        run("xvfb-run", "--auto-servernum", PYTHON, "-m", "tools.engines", *sys.argv[1:])
