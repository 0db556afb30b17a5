# The browser's globals, as far as game/ui/browser uses them.
from collections.abc import Awaitable, Collection, Iterable
from typing import Protocol, TypeVar

from game.ui.browser.types import (
    Address,
    Document,
    Element,
    Null,
    Page,
    SpeechVoice,
    Style,
    Target,
    Value,
    WakeLock,
)

_T_co = TypeVar("_T_co", covariant=True)

class Constructor(Protocol[_T_co]):
    def new(self, *args: Value) -> _T_co: ...

class WebStorage(Protocol):
    def getItem(self, key: str, /) -> str | Null: ...
    def setItem(self, key: str, text: str, /) -> None: ...
    def removeItem(self, key: str, /) -> None: ...

class History(Protocol):
    state: object
    scrollRestoration: str
    def pushState(self, state: str, unused: str, address: str, /) -> None: ...
    def replaceState(self, state: str, unused: str, address: str, /) -> None: ...
    def back(self) -> None: ...

class Timing(Protocol):
    type: str

class Performance(Protocol):
    def getEntriesByType(self, kind: str, /) -> Iterable[Timing]: ...

class Clipboard(Protocol):
    def writeText(self, text: str, /) -> Awaitable[None]: ...

class MediaDevices(Protocol):
    def enumerateDevices(self) -> Awaitable[Value]: ...

class StorageManager(Protocol):
    def persist(self) -> Awaitable[bool]: ...
    def persisted(self) -> Awaitable[bool]: ...

class WakeLocks(Protocol):
    def request(self, kind: str, /) -> Awaitable[WakeLock]: ...

class Utterance(Protocol):
    voice: SpeechVoice
    volume: float
    lang: str

class Utterances(Protocol):
    def new(self, text: str, /) -> Utterance: ...

class Speech(Protocol):
    pending: bool
    speaking: bool
    def getVoices(self) -> Collection[SpeechVoice]: ...
    def speak(self, utterance: Utterance, /) -> None: ...
    def cancel(self) -> None: ...

class Navigator(Protocol):
    wakeLock: WakeLocks
    userAgent: str
    languages: Iterable[str]
    platform: str
    maxTouchPoints: int
    storage: StorageManager
    clipboard: Clipboard
    mediaDevices: MediaDevices
    def vibrate(self, pattern: Value, /) -> bool: ...
    def canShare(self, data: Value, /) -> bool: ...
    def share(self, data: Value, /) -> Awaitable[None]: ...

class Parameter(Protocol):
    value: float
    def setValueAtTime(self, value: float, at: float, /) -> None: ...
    def exponentialRampToValueAtTime(self, value: float, at: float, /) -> None: ...

class Samples(Protocol):
    def assign(self, values: object, /) -> None: ...

class AudioBuffer(Protocol):
    def getChannelData(self, channel: int, /) -> Samples: ...

class AudioNode(Protocol):
    buffer: AudioBuffer | None
    loop: bool
    type: str
    frequency: Parameter
    gain: Parameter
    def connect(self, to: AudioNode, /) -> AudioNode: ...
    def start(self, at: float, /) -> None: ...
    def stop(self, at: float, /) -> None: ...

class AudioContextType(Protocol):
    state: str
    currentTime: float
    destination: AudioNode
    def resume(self) -> Value: ...
    def suspend(self) -> Value: ...
    def createOscillator(self) -> AudioNode: ...
    def createBuffer(self, channels: int, length: int, rate: int, /) -> AudioBuffer: ...
    def createBufferSource(self) -> AudioNode: ...
    def createBiquadFilter(self) -> AudioNode: ...
    def createGain(self) -> AudioNode: ...

class DateType(Protocol):
    def getTime(self) -> float: ...
    def getTimezoneOffset(self) -> float: ...

class Dates(Constructor[DateType], Protocol):
    def parse(self, text: str, /) -> float: ...

class DateFormat(Protocol):
    def format(self, ms: float, /) -> str: ...

class IntlType(Protocol):
    DateTimeFormat: Constructor[DateFormat]

class Json(Protocol):
    def parse(self, text: str, /) -> Value: ...

class Strings(Protocol):
    def join(self, separator: str, /) -> str: ...

class Options(Protocol):
    signal: Value
    files: Value

class Arrays(Protocol):
    def of(self, item: Value, /) -> Value: ...

class Signals(Protocol):
    def timeout(self, ms: int, /) -> Value: ...

class Objects(Constructor[Options], Protocol):
    def keys(self, of: WebStorage, /) -> Strings: ...

class Urls(Protocol):
    def createObjectURL(self, blob: Value, /) -> str: ...

class Response(Protocol):
    ok: bool
    def text(self) -> Awaitable[str]: ...

class Parser(Protocol):
    def parseFromString(self, html: str, kind: str, /) -> Document: ...

class Observer(Protocol):
    def observe(self, element: Element, /) -> None: ...
    def disconnect(self) -> None: ...

class MediaQuery(Protocol):
    matches: bool

class Window(Target, Protocol):
    name: str
    scrollY: float
    innerHeight: float
    location: Address
    history: History
    navigator: Navigator
    speechSynthesis: Speech
    SpeechSynthesisUtterance: Utterances
    performance: Performance
    localStorage: WebStorage
    sessionStorage: WebStorage
    AbortSignal: Signals
    Array: Arrays
    AudioContext: Constructor[AudioContextType]
    Blob: Constructor[Value]
    Date: Dates
    DOMParser: Constructor[Parser]
    File: Constructor[Value]
    Intl: IntlType
    JSON: Json
    Object: Objects
    ResizeObserver: Constructor[Observer]
    Uint8Array: Constructor[Samples]
    URL: Urls
    def fetch(self, address: str, options: Options, /) -> Awaitable[Response]: ...
    def getComputedStyle(self, element: Element, /) -> Style: ...
    def matchMedia(self, query: str, /) -> MediaQuery: ...
    def scrollTo(self, x: float, y: float, /) -> None: ...

document: Document
redspots: Page
window: Window
