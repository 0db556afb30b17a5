"""Tells the game to a screen reader, once a person is next, and calls it aloud as it goes."""

from game.text.wording import sentences
from game.ui import notices
from game.ui.browser.voice import Voice
from game.ui.pace import Pace

# milliseconds
LISTENING = 100
LONGEST_CALL = 12_000


class Narrator:
    def __init__(self, voice: Voice, pace: Pace) -> None:
        self._voice = voice
        self._pace = pace
        self._untold: list[str] = []

    def note(self, words: str) -> None:
        """Keep words for the screen reader's next announcement."""
        self._untold.append(words)

    def call(self, words: str) -> None:
        self._voice.say(words)

    def announce(self, *choices: str) -> None:
        """Choices name cards in a hand, so they are forgotten before the phone is passed on."""
        if words := sentences(*self._untold, *choices):
            notices.announce(words, private=bool(choices))
        self._untold.clear()

    async def wait_for_voice(self) -> None:
        for _ in range(LONGEST_CALL // LISTENING):
            if not self._voice.is_calling:
                return
            await self._pace.wait(LISTENING)

    def stop(self) -> None:
        notices.forget_private()
        self._untold.clear()
        self._voice.stop()
