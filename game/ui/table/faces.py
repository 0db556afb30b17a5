"""The faces round the table: their moods, and blinking."""

import asyncio
from random import Random

from game.cast.talk import Mood
from game.ui.browser import screen
from game.ui.browser.dom import document, find, to_js

BLINK = 160  # milliseconds
BETWEEN_BLINKS = (1.5, 4.5)  # seconds


def set_mood(seat: int, mood: Mood) -> None:
    find(f"#seat-{seat} .portrait").setAttribute("data-mood", mood)


def clear_moods() -> None:
    for face in document.querySelectorAll(".seat [data-mood]"):
        face.removeAttribute("data-mood")


def glance_at(turn: int | None, from_right: list[int]) -> None:
    """Turn these seats towards whichever of them is to play."""
    for place, seat in enumerate(from_right):
        side = ""
        if turn in from_right and turn != seat:
            side = "right" if turn in from_right[:place] else "left"
        find(f"#seat-{seat}").setAttribute("data-glance", side)


async def blink_now_and_then() -> None:
    random = Random()
    while True:
        await asyncio.sleep(random.uniform(*BETWEEN_BLINKS))
        await screen.seen()
        if eyelids := [*document.querySelectorAll("#others .eyelids")]:
            random.choice(eyelids).animate(to_js({"opacity": [1, 1]}), BLINK)
