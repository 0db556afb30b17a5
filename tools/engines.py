"""Plays every game to its end in Firefox and in WebKit, and then again with the server gone.

Name one engine to try only that. Screenshots are left in .venv/engines.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from game.rules import GAMES
from game.site.build import build
from tools.check import ENVIRONMENT, PYTHON, debian_install, install, run

SHOTS = ENVIRONMENT / "engines"
PROGRAMS = {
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

    if engine == "firefox":
        options = webdriver.FirefoxOptions()
        options.binary_location = str(shutil.which("firefox-esr"))
        return webdriver.Firefox(options, webdriver.FirefoxService(str(GECKODRIVER)))
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


def play(driver: Any, url: str, shot: Path) -> None:
    """The first turns are animated, and the rest instant."""
    from selenium.webdriver.support.wait import WebDriverWait

    from tools.browser import HAND

    def phase() -> Any:
        read = "return /^(yours|over|failed)$/.exec(document.body.dataset.phase)?.[0]"
        return WebDriverWait(driver, 90, 0.05).until(lambda _: driver.execute_script(read))

    driver.get(url + "&speed=fast")
    turns = 0
    while phase() == "yours":
        driver.execute_async_script(
            "Promise.allSettled(document.getAnimations().map((one) => one.finished))"
            ".then(() => arguments[0]())"
        )
        if turns == 3:
            driver.save_screenshot(str(shot))
            position = driver.current_url.replace("=fast", "=instant")
            driver.get("about:blank")  # a driver's own refresh would bypass the service worker
            driver.get(position)
        else:
            driver.find_element("css selector", HAND).click()
        turns += 1
    started = driver.execute_script("return document.body.dataset.started")
    print(f"{shot.stem}: {phase()} after {turns - 1} clicks, from a {started} start", flush=True)
    if phase() != "over":
        sys.exit(1)


def main(engines: list[str]) -> None:
    from tools.browser import SNAPSHOT_MADE, hosted

    SHOTS.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        build(Path(scratch, "cards"))
        for engine in engines:
            with launch(engine) as driver:
                driver.set_window_size(520, 860)
                driver.set_script_timeout(90)
                with hosted(Path(scratch)) as host:
                    for game in GAMES:
                        play(
                            driver,
                            f"{host}cards/#/play?game={game}",
                            SHOTS / f"{engine}-{game}.png",
                        )
                    driver.execute_async_script(f"({SNAPSHOT_MADE})().then(arguments[0])")
                driver.get("about:blank")
                play(driver, f"{host}cards/#/play?game=ten", SHOTS / f"{engine}-offline.png")


if __name__ == "__main__":
    if os.environ.get("REDSPOTS_ENGINES_READY"):
        main(sys.argv[1:] or ["firefox", "webkit"])
    else:
        set_up()
        os.environ["REDSPOTS_ENGINES_READY"] = "1"
        run("xvfb-run", "--auto-servernum", PYTHON, "-m", "tools.engines", *sys.argv[1:])
