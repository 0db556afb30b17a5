"""A game that is played by what Orca says, and the calling voice with real voices."""

import re

from playwright.sync_api import Page

from tools.browser import HAND, wait_for
from tools.screen_reader.orca import Orca

CUP = "#/cup?game=ten&players=human,hard,hard,hard&deal=500&deals=1&speed=fast"
TURN = r"1: "
END = "your total"
NOTE_CALLS = """
Object.defineProperty(navigator, "languages", { get: () => [sessionStorage.locale ?? "en"] });
window.calls = [];
const speak = speechSynthesis.speak.bind(speechSynthesis);
speechSynthesis.speak = (call) => {
  if (call.volume) call.addEventListener("end", () => calls.push([call.voice.lang, call.text]));
  speak(call);
};"""


def _move_to(orca: Orca, key: str, wanted: str) -> None:
    for _ in range(15):
        if re.search(wanted, orca.press(key)):
            return
    raise AssertionError(f"{key} never reached /{wanted}/")


def play_a_cup(orca: Orca, page: Page, url: str) -> None:
    """Play Chinese Ten for four from a newcomer's link. The page is never looked at."""
    page.bring_to_front()
    page.goto(url + CUP)
    orca.hear("The best score wins")
    _move_to(orca, "Tab", "Start")
    orca.press("Return", "Press a number")
    orca.press("t", "On the table")
    orca.press("1", TURN)

    page.reload()
    orca.hear(TURN)
    orca.press("1", TURN)

    _move_to(orca, "Right", "push button")
    orca.press("Return", TURN)

    # As on a phone: by the reader's own cursor, with no key of ours.
    orca.press("Insert+a", "Browse mode")
    _move_to(orca, "Up", "Your hand heading")
    orca.press("b", TURN)
    said = orca.press("Return", TURN)

    while END not in said:
        said = orca.press("1", f"{TURN}|{END}")
    assert re.search(r"your total: \d+", said), said


def hear_the_calls(page: Page, url: str) -> None:
    """Each reader of Chinese has a turn called to its end, in their own spoken language."""
    page.add_init_script(NOTE_CALLS)
    for deal, (locale, spoken) in enumerate(
        (("zh-CN", "cmn|zh"), ("zh-TW", "cmn|zh"), ("zh-HK", "yue|zh-HK"))
    ):
        page.evaluate("locale => { localStorage.clear(); sessionStorage.locale = locale }", locale)
        page.goto(f"{url}#/")
        page.reload()
        page.wait_for_selector("body[data-python]")
        page.wait_for_function("() => speechSynthesis.getVoices().length")
        page.click("#menu [data-action='options.show']")
        page.check("#set-voice")
        page.goto(f"{url}#/play?game=ten&deal={deal}")
        wait_for(page, "yours")
        page.locator(HAND).last.click()
        page.wait_for_function("() => calls.some(([, words]) => words.includes('翻出'))")
        calls = page.evaluate("calls")
        print(f"{locale}: {calls}")
        assert all(re.match(spoken, language) for language, _ in calls)
