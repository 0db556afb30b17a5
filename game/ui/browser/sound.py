"""Quiet sounds, synthesised so that there is nothing to download."""

import asyncio
from contextlib import suppress
from typing import TYPE_CHECKING

from game.ui.browser.dom import window

if TYPE_CHECKING:
    from js import AudioContextType

# Each note: its pitch in Hz, when it starts and how long it rings, in seconds. All pentatonic.
SOUNDS = {
    "played": ((220, 0, 0.06),),
    "flipped": ((294, 0, 0.05),),
    "captured": ((587, 0, 0.25), (880, 0.07, 0.35)),
    "chained": ((880, 0, 0.25), (1175, 0.07, 0.35)),
    "awarded": ((587, 0, 0.25), (880, 0.07, 0.35)),
    "stolen": ((330, 0, 0.18), (220, 0.1, 0.3)),
    "won": ((587, 0, 0.4), (659, 0.12, 0.4), (880, 0.24, 0.4), (1175, 0.36, 0.9)),
    "over": ((440, 0, 0.4), (294, 0.18, 0.7)),
}
VOLUME = 0.07


class Speaker:
    def __init__(self) -> None:
        self.on = True
        self._audio: AudioContextType | None = None

    async def warm_up(self) -> None:
        """Open the sound device before the first tap needs it."""
        await asyncio.sleep(0.2)
        if self.on and self._audio is None and hasattr(window, "AudioContext"):
            # A context stalls the page until the browser's sound service is up. Asking for the
            # devices starts that in the background; the answer isn't looked at.
            with suppress(Exception):  # not offered without HTTPS
                await window.navigator.mediaDevices.enumerateDevices()
            self._audio = self._audio or window.AudioContext.new()

    def wake(self) -> None:
        """Browsers let sound begin only in answer to a click or a key."""
        if self.on and self._audio is not None and self._audio.state != "running":
            self._audio.resume()

    def play(self, name: str) -> None:
        audio = self._audio
        if not self.on or audio is None or audio.state != "running":
            return
        for pitch, delay, length in SOUNDS[name]:
            start = audio.currentTime + delay
            tone, level = audio.createOscillator(), audio.createGain()
            tone.type = "triangle"
            tone.frequency.value = pitch
            level.gain.setValueAtTime(VOLUME, start)
            level.gain.exponentialRampToValueAtTime(0.0001, start + length)
            tone.connect(level).connect(audio.destination)
            tone.start(start)
            tone.stop(start + length)
