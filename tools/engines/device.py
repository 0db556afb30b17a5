"""One browser tab, driven by Selenium, which alone can drive the system's Firefox and WebKit."""

from typing import Any

from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.browser import HAND, SNAPSHOT_MADE

# What to click for a move, the first that is there: a lesson's card, a marked back, or any card.
MOVES = ["[data-zone=hand] [data-hinted]", "[data-edge][aria-current] [data-place]", HAND]
FIND_MOVE = "return arguments[0].map((selector) => document.querySelector(selector)).find(Boolean)"
NOTE_FAULTS = """
window.faults ??= [];
onerror = (message) => void faults.push(String(message));
onunhandledrejection = ({ reason }) => void faults.push(String(reason));
navigator.share = async ({ url }) => void (window.offered = url);
"""


class Device:
    """Each address has its own storage, so two in one browser are as two phones."""

    def __init__(self, driver: Any, url: str) -> None:
        driver.switch_to.new_window("window")
        driver.set_window_size(520, 860)
        self._driver = driver
        self._window = driver.current_window_handle
        self.url = url

    @property
    def driver(self) -> Any:
        if self._driver.current_window_handle != self._window:
            self._driver.switch_to.window(self._window)
        return self._driver

    def until(self, script: str, *given: object) -> Any:
        waiting = WebDriverWait(self.driver, 90, 0.02)
        return waiting.until(lambda driver: driver.execute_script(script, *given), script)

    def wait(self) -> str:
        phase = self.until(
            "const { phase, python } = document.body?.dataset ?? {};"
            "return (phase === 'failed' || python && !/loading|busy/.test(phase)) && phase"
        )
        faults = self.driver.execute_script("return window.faults ?? []")
        if phase == "failed" or faults:
            raise AssertionError(f"{self.driver.current_url}: {phase} {faults}")
        return str(phase)

    def start(self, language: str = "en") -> None:
        """Load the front page afresh. A driver's own refresh would bypass the service worker."""
        self.driver.get("about:blank")
        self.driver.get(self.url)
        self.wait()
        self.driver.execute_script(NOTE_FAULTS)
        self.click(f"#menu [data-choose=language] [value={language}]")
        self.until("return document.documentElement.lang === arguments[0]", language)

    def wait_for_offline_copy(self) -> None:
        self.driver.execute_async_script(f"({SNAPSHOT_MADE})().then(arguments[0])")

    def go(self, link: str) -> str:
        self.driver.execute_async_script(
            "addEventListener('hashchange', () => setTimeout(arguments[1]), { once: true });"
            "location.hash = arguments[0]",
            link[link.index("#") :],
        )
        return self.wait()

    def all(self, selector: str) -> Any:
        return self.driver.find_elements("css selector", selector)

    def click(self, selector: str) -> None:
        self.until("return document.querySelector(arguments[0])", selector).click()

    def still(self) -> None:
        self.driver.execute_async_script(
            "const finite = (animation) => animation.effect.getComputedTiming().endTime < Infinity;"
            "Promise.allSettled(document.getAnimations().filter(finite)"
            ".map((animation) => animation.finished))"
            ".then(() => arguments[0]())"
        )

    def play(self, turns: int = 1000, by_pointer: bool = False) -> str:
        while (phase := self.wait()) == "yours" and turns:
            if by_pointer:
                self.still()
                self.driver.execute_script(FIND_MOVE, MOVES).click()
            else:
                self.driver.execute_script(f"{FIND_MOVE}.click()", MOVES)
            turns -= 1
        return phase

    def shared(self, action: str) -> str:
        """Press a button that shares a link, giving a name if it is asked for."""
        self.driver.execute_script("window.offered = ''")
        self.driver.execute_script("arguments[0].click()", self.all(f"[data-action='{action}']")[0])
        asked = "const field = document.querySelector('#sheet #own-name');"
        found = self.until(f"{asked} return offered || field?.offsetWidth && field")
        if not isinstance(found, str):
            found.send_keys("Mei", Keys.ENTER)
        return str(self.until("return offered"))
