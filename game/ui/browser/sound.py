"""Sound and vibration. The sounds are synthesised, so there is nothing to download."""

import asyncio
from array import array
from contextlib import suppress
from random import Random
from typing import TYPE_CHECKING

from game.ui.browser.dom import document, to_js, window
from game.ui.browser.voice import Voice

if TYPE_CHECKING:
    from js import AudioBuffer, AudioContextType, AudioNode

# A card's sound is bursts of filtered noise. Each burst: the filter's pitch in Hz, when it starts,
# how long it takes to swell and to fade, in seconds, and its volume.
RUSTLES = {
    "played": ((2600, 0, 0.05, 0.03, 0.1), (700, 0.09, 0.002, 0.06, 0.6)),
    "flipped": ((4200, 0, 0.002, 0.025, 0.3), (1500, 0.04, 0.002, 0.05, 0.35)),
    "swept": ((2000, 0, 0.09, 0.14, 0.14),),
    "tapped": ((1100, 0, 0.002, 0.04, 0.3),),
}
# Pentatonic, in Hz.
CHIMES = {
    "captured": (784,),
    "big": (587, 784, 880, 1175, 1568),
    "stolen": (294, 220),
    "won": (587, 659, 784, 880, 1175, 880, 1175),
    "over": (440, 294),
}
CHIME_VOLUME = 0.05
NOISE_RATE = 22050
NOISE_SAMPLES = 4000
VIBRATIONS = ((), (12,), (18, 50, 30))  # in milliseconds, by a capture's size
IDLE_SECONDS = 20  # A running context keeps the phone's audio hardware awake.


class Speaker:
    def __init__(self) -> None:
        self.voice = Voice()
        self.on = True
        self._audio: AudioContextType | None = None
        self._noise: AudioBuffer | None = None
        self._interrupted = False
        self._resting = False  # We suspended it, so it may be resumed without a gesture.
        self._idle: asyncio.TimerHandle | None = None

    async def warm_up(self) -> None:
        """Open the sound device before the first tap needs it."""
        await asyncio.sleep(0.2)
        if self.on and self._audio is None and hasattr(window, "AudioContext"):
            # A context stalls the page until the browser's sound service is up. Asking for the
            # devices starts that in the background; the answer isn't looked at.
            with suppress(Exception):  # not offered without HTTPS
                await window.navigator.mediaDevices.enumerateDevices()
            self._audio = self._audio or window.AudioContext.new()
            await asyncio.sleep(0)
            noise = self._audio.createBuffer(1, NOISE_SAMPLES, NOISE_RATE)
            random = Random(0).random
            samples = array("f", [2 * random() - 1 for _ in range(NOISE_SAMPLES)])
            noise.getChannelData(0).assign(samples)
            self._noise = noise
            self._rest_later()

    def wake(self) -> None:
        """Browsers let sound begin only in answer to a gesture."""
        if not (self.on and self._audio):
            return
        if self._interrupted or self._audio.state == "interrupted":
            # After an app switch, iOS may call a context running that makes no sound.
            self._audio.suspend()
            self._audio.resume()
        elif self._audio.state != "running":
            self._audio.resume()
        self._interrupted = False
        self._rest_later()

    def interrupt(self) -> None:
        """Note that the page has been hidden, or shown again."""
        self._interrupted = True

    def card(self, name: str) -> None:
        if not (audio := self._playing()):
            return
        for pitch, delay, swell, fade, volume in RUSTLES[name]:
            source = audio.createBufferSource()
            band = audio.createBiquadFilter()
            source.buffer = self._noise
            source.loop = True
            band.type = "bandpass"
            band.frequency.value = pitch
            _sound(audio, source, source.connect(band), delay, swell, fade, volume)

    def chime(self, name: str) -> None:
        if not (audio := self._playing()):
            return
        for index, pitch in enumerate(CHIMES[name]):
            tone = audio.createOscillator()
            tone.frequency.value = pitch
            _sound(audio, tone, tone, index * 0.08, 0.004, 0.7, CHIME_VOLUME)

    def capture(self, size: int, lost: bool, felt: bool) -> None:
        """`felt` if the person holding the phone made it."""
        self.card("tapped")
        if size:
            self.chime("stolen" if lost else "big" if size > 1 else "captured")
        if size and felt and self._playing() and hasattr(window.navigator, "vibrate"):
            window.navigator.vibrate(to_js(VIBRATIONS[size]))

    def _playing(self) -> "AudioContextType | None":
        audio = self._audio
        if not (self.on and audio) or document.hidden:
            return None
        if self._resting:
            audio.resume()
        elif audio.state != "running":
            return None
        self._rest_later()
        return audio

    def _rest_later(self) -> None:
        if self._idle:
            self._idle.cancel()
        self._resting = False
        self._idle = asyncio.get_event_loop().call_later(IDLE_SECONDS, self._rest)

    def _rest(self) -> None:
        if self._audio and self._audio.state == "running":
            self._resting = True
            self._audio.suspend()


def _sound(
    audio: "AudioContextType",
    source: "AudioNode",
    output: "AudioNode",
    delay: float,
    swell: float,
    fade: float,
    volume: float,
) -> None:
    start = audio.currentTime + delay
    level = audio.createGain()
    level.gain.setValueAtTime(0.001, start)
    level.gain.exponentialRampToValueAtTime(volume, start + swell)
    level.gain.exponentialRampToValueAtTime(0.001, start + swell + fade)
    output.connect(level).connect(audio.destination)
    source.start(start)
    source.stop(start + swell + fade)
