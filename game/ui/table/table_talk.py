"""Shows what a character says in the message line, and the face that goes with it."""

from game.cast.characters import characters
from game.cast.talk import MOODS, Remark
from game.match.turns import Turns
from game.storage.settings import Settings
from game.text.narration import seat_name
from game.text.wording import say
from game.ui.browser.dom import document, find
from game.ui.markup import captions
from game.ui.table.scoreboard import Scoreboard


class TableTalk:
    def __init__(self, turns: Turns, scoreboard: Scoreboard, settings: Settings) -> None:
        self._turns = turns
        self._scoreboard = scoreboard
        self._settings = settings
        self._heard: set[str] = set()  # After an undo, a topic could otherwise come up again.
        self._showing: Remark | None = None

    def show(self) -> str:
        """Return anything new that was said, for a screen reader."""
        remark = self._turns.remark()
        match = self._turns.match
        is_new = remark != self._showing
        if is_new:
            self.clear()
        if not remark or (is_new and remark.topic in self._heard):
            return ""
        self._showing = remark
        mood = MOODS[remark.topic]
        self._heard.add(remark.topic)
        find(f"#seat-{remark.seat} .portrait").setAttribute("data-mood", mood)
        if self._settings["talk"] == "off":
            return ""
        words = say(f"talk.{characters(match.players)[remark.seat]}.{remark.topic}")
        # It waits for a person's turn, so as to be read. And it never displaces the bottom
        # seat's own turn, which is shown nowhere else.
        if match.progress.turn(self._turns.shown) in match.people and self._turns.last_plays():
            line = captions.remark(match, remark.seat, words, mood)
            self._scoreboard.write_message(line, tells_turn=False)
        return say("talk.said", who=seat_name(match, remark.seat), words=words) if is_new else ""

    def clear(self) -> None:
        if self._showing:
            for face in document.querySelectorAll(".seat [data-mood]"):
                face.removeAttribute("data-mood")
        self._showing = None
