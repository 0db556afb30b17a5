"""Says the game aloud. Only a voice on the device will do, since any other sends the words away."""

from game.text.speech import best_voice
from game.ui.browser.dom import language, window
from game.ui.browser.types import SpeechVoice


def _local_voice() -> SpeechVoice | None:
    if not hasattr(window, "speechSynthesis"):
        return None
    voices = [voice for voice in window.speechSynthesis.getVoices() if voice.localService]
    place = best_voice([voice.lang for voice in voices], language())
    return None if place is None else voices[place]


def ask_for_voices() -> None:
    """Chrome lists no voice until a while after it is first asked."""
    _local_voice()


class Voice:
    def __init__(self) -> None:
        self.on = False
        self._has_spoken = False

    @property
    def available(self) -> bool:
        return _local_voice() is not None

    @property
    def is_calling(self) -> bool:
        return self.on and self._has_spoken and window.speechSynthesis.speaking

    def say(self, words: str) -> None:
        """Call a turn, if the player has switched the voice on."""
        if self.on:
            self.read(words)

    def read(self, words: str) -> bool:
        """Speak after whatever is being said, and return whether there is a voice to do so."""
        if not (voice := _local_voice()):
            return False
        if window.speechSynthesis.pending:  # The game was hurried, and has got ahead of the voice.
            self.stop()
        utterance = window.SpeechSynthesisUtterance.new(str(words))
        utterance.voice, utterance.lang = voice, voice.lang
        window.speechSynthesis.speak(utterance)
        self._has_spoken = True
        return True

    def stop(self) -> None:
        if self._has_spoken:
            window.speechSynthesis.cancel()
