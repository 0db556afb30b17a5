"""Shows what a character says, and the face that goes with it."""

from game.cast.characters import characters
from game.cast.talk import MOODS, Remark
from game.match.turns import Turns
from game.storage.settings import Settings
from game.text.html import tag
from game.text.narration import seat_name
from game.text.wording import say
from game.ui.browser.dom import by_id, document, find, make


class TableTalk:
    def __init__(self, turns: Turns, settings: Settings) -> None:
        self._turns, self._settings = turns, settings
        self._heard: set[str] = set()  # After an undo, a topic could otherwise come up again.
        self._showing: Remark | None = None

    def show(self) -> str:
        """Return anything new that was said, for a screen reader."""
        remark, match = self._turns.remark(), self._turns.match
        if remark == self._showing:
            return ""
        self.clear()
        if not remark or remark.topic in self._heard:
            return ""
        self._showing = remark
        self._heard.add(remark.topic)
        find(f"#seat-{remark.seat} .portrait").setAttribute("data-mood", MOODS[remark.topic])
        if self._settings["talk"] == "off":
            return ""
        words = say(f"talk.{characters(match.players)[remark.seat]}.{remark.topic}")
        by_id(f"seat-{remark.seat}").append(make(tag("p.talk", words, aria_hidden=True)))
        return say("talk.said", who=seat_name(match, remark.seat), words=words)

    def clear(self) -> None:
        if self._showing:
            for bubble in document.querySelectorAll(".seat .talk"):
                bubble.remove()
            for face in document.querySelectorAll(".seat [data-mood]"):
                face.removeAttribute("data-mood")
        self._showing = None
