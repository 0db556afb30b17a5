"""Says the game aloud. Only a voice on the device will do, since any other sends the words away."""

import asyncio
from functools import cache

from game.text.voices import VoiceInfo, best_voice
from game.ui.browser.dom import language, window
from game.ui.browser.types import SpeechVoice

AFTER_CANCEL = 0.1  # seconds. WebKit loses words that follow `cancel()` in the same task.


def _has_speech() -> bool:
    return hasattr(window, "speechSynthesis")


def _local_voice() -> SpeechVoice | None:
    if not _has_speech():
        return None
    return _best_of(len(window.speechSynthesis.getVoices()), language())


@cache
def _best_of(count: int, page_language: str) -> SpeechVoice | None:
    """Choose again only when the count changes, since Linux lists over ten thousand voices."""
    voices = [voice for voice in window.speechSynthesis.getVoices() if voice.localService]
    described = [VoiceInfo(voice.lang, getattr(voice, "voiceURI", "")) for voice in voices]
    index = best_voice(described, page_language, list(window.navigator.languages))
    return None if index is None else voices[index]


def ask_for_voices() -> None:
    """Chrome lists no voice until a while after it is first asked."""
    if _has_speech():
        window.speechSynthesis.getVoices()


def why_silent() -> str:
    """Return the key of the message that says why nothing can be said, or "" if it can."""
    if not _has_speech():
        return "settings.no_speech"
    return "" if _local_voice() else "settings.no_voice"


class Voice:
    def __init__(self) -> None:
        self.on = False
        self._is_unlocked = False
        self._has_spoken = False
        self._held: list[str] = []  # until a cancel has passed
        self._cancelling: asyncio.TimerHandle | None = None

    @property
    def is_calling(self) -> bool:
        if not (self.on and self._has_spoken):
            return False
        return bool(self._held) or window.speechSynthesis.speaking

    def unlock(self) -> None:
        """Call this inside a tap. iOS is silent until it has been asked to speak inside one."""
        if self.on and not self._is_unlocked and (voice := _local_voice()):
            self._is_unlocked = True
            _speak("1", voice, volume=0)  # An empty call jams Chromium's queue on Linux.

    def say(self, words: str) -> None:
        """Call a turn, if the player has switched the voice on."""
        if self.on:
            self.read(words)

    def read(self, words: str) -> None:
        """Speak after whatever is being said."""
        if not (voice := _local_voice()):
            return
        if window.speechSynthesis.pending:  # The game was hurried, and has got ahead of the voice.
            self.stop()
        if self._cancelling:
            self._held.append(words)
        else:
            _speak(words, voice)
        self._has_spoken = True

    def stop(self) -> None:
        self._held.clear()
        if self._has_spoken and not self._cancelling:
            window.speechSynthesis.cancel()
            self._cancelling = asyncio.get_event_loop().call_later(AFTER_CANCEL, self._speak_held)

    def _speak_held(self) -> None:
        self._cancelling = None
        if voice := _local_voice():
            for words in self._held:
                _speak(words, voice)
        self._held.clear()


def _speak(words: str, voice: SpeechVoice, volume: float = 1) -> None:
    utterance = window.SpeechSynthesisUtterance.new(str(words))
    utterance.voice = voice
    utterance.lang = voice.lang
    utterance.volume = volume
    window.speechSynthesis.speak(utterance)
