"""Shows what a character says, and the face that goes with it."""

from game.cast.characters import characters
from game.cast.talk import MOODS, Mood, Remark
from game.match.turns import Turns
from game.storage.settings import Settings
from game.text.narration import seat_name
from game.text.views import Character, Ending
from game.text.wording import say
from game.ui.markup import captions, seats
from game.ui.table import faces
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
        match = self._turns.match
        remark = self._turns.remark()
        is_new = remark != self._showing
        self.clear()
        if not remark or (is_new and remark.topic in self._heard):
            return ""
        self._showing = remark
        self._heard.add(remark.topic)
        mood = MOODS[remark.topic]
        faces.set_mood(remark.seat, mood)
        if self._settings["talk"] == "off":
            return ""
        words = say(f"talk.{characters(match.players)[remark.seat]}.{remark.topic}")
        if match.progress.turn(self._turns.shown) in match.people:  # when there is time to read
            self._speak(remark.seat, words, mood)
        return say("talk.said", who=seat_name(match, remark.seat), words=words) if is_new else ""

    def greet(self) -> str:
        """Show any greeting before the player's first move, and return it for a screen reader."""
        match = self._turns.match
        greeting = self._scoreboard.text.greeting
        if not greeting or match.decisions() or self._settings["talk"] == "off":
            return ""
        seats_by_name = {name: seat for seat, name in characters(match.players).items()}
        seat = seats_by_name.get(greeting.name, 1)  # The thief has no seat, only the second pile.
        faces.set_mood(seat, greeting.mood)
        side = seats.others(match, self._turns.bottom)[seat]
        self._scoreboard.write("talk", captions.greeting(side, greeting.says))
        return say("talk.said", who=say(f"cast.{greeting.name}"), words=greeting.says)

    def show_ending(self, ending: Ending) -> None:
        """The winners are glad, and the character who takes the result has the last word."""
        match = self._turns.match
        for seat, name in characters(match.players).items():
            if isinstance(ending.face, Character) and ending.face.name == name:
                faces.set_mood(seat, ending.face.mood)
                if ending.face.says:
                    self._speak(seat, ending.face.says, ending.face.mood)
            elif ending.won or seat in match.progress.outcome.winners:
                faces.set_mood(seat, "glad")
        if match.game.seats == 1 and isinstance(ending.face, Character):
            faces.set_mood(1, ending.face.mood)

    def clear(self) -> None:
        faces.clear_moods()
        self._scoreboard.write("talk")
        self._showing = None

    def _speak(self, seat: int, words: str, mood: Mood) -> None:
        match = self._turns.match
        side = seats.others(match, self._turns.bottom)[seat]
        self._scoreboard.write("talk", captions.remark(match, seat, side, words, mood))
