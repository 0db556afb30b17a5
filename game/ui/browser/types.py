"""The parts of the browser's objects that we use, for the type checker."""

from collections.abc import Awaitable, Iterable
from typing import Literal, Protocol


class Null(Protocol):
    """JavaScript's null. It is falsy, but it is not None."""

    def __bool__(self) -> Literal[False]: ...


class Value(Protocol):
    """Plain data or a function, made for JavaScript and not read back."""


class Target(Protocol):
    def addEventListener(self, kind: str, handler: Value, capture: bool, /) -> None: ...


class Box(Protocol):
    x: float
    y: float
    width: float
    height: float


class Style(Protocol):
    cssText: str

    def getPropertyValue(self, name: str, /) -> str: ...


class Classes(Protocol):
    def add(self, name: str, /) -> None: ...
    def toggle(self, name: str, on: bool, /) -> bool: ...


class Animation(Protocol):
    playbackRate: float


class Parent(Target, Protocol):
    def querySelector(self, selector: str, /) -> "Element | Null": ...
    def querySelectorAll(self, selector: str, /) -> Iterable["Element"]: ...


class Element(Parent, Protocol):
    id: str
    className: str
    innerHTML: str
    outerHTML: str
    textContent: str
    hidden: bool
    scrollLeft: float
    scrollTop: float
    scrollHeight: float
    style: Style
    classList: Classes
    childElementCount: int
    firstElementChild: "Element | Null"

    def getAttribute(self, name: str, /) -> str | Null: ...
    def setAttribute(self, name: str, value: str, /) -> None: ...
    def toggleAttribute(self, name: str, on: bool, /) -> bool: ...
    def removeAttribute(self, name: str, /) -> None: ...
    def closest(self, selector: str, /) -> "Element | Null": ...
    def matches(self, selector: str, /) -> bool: ...
    def contains(self, other: "Element", /) -> bool: ...
    def append(self, child: "Element", /) -> None: ...
    def insertBefore(self, child: "Element", before: "Element | None", /) -> None: ...
    def cloneNode(self, deep: bool, /) -> "Element": ...
    def replaceWith(self, other: "Element", /) -> None: ...
    def replaceChildren(self) -> None: ...
    def remove(self) -> None: ...
    def focus(self) -> None: ...
    def click(self) -> None: ...
    def scrollIntoView(self, to_top: bool, /) -> None: ...
    def getBoundingClientRect(self) -> Box: ...
    def animate(self, frames: Value, timing: Value | float, /) -> Animation: ...


class Buffer(Protocol):
    def to_bytes(self) -> bytes: ...


class File(Protocol):
    size: int

    def arrayBuffer(self) -> Awaitable[Buffer]: ...


class Files(Protocol):
    length: int

    def item(self, index: int, /) -> File: ...


class Control(Element, Protocol):
    """An input, select, textarea, button or progress bar."""

    value: str
    checked: bool
    disabled: bool
    files: Files

    def select(self) -> None: ...


class Image(Element, Protocol):
    src: str
    width: int
    height: int

    def decode(self) -> Awaitable[None]: ...


class Drawing(Protocol):
    def drawImage(self, image: Image, x: int, y: int, /) -> None: ...


class Canvas(Element, Protocol):
    width: int
    height: int

    def getContext(self, kind: str, /) -> Drawing: ...
    def toDataURL(self) -> str: ...


class Dialog(Element, Protocol):
    open: bool

    def showModal(self) -> None: ...
    def close(self) -> None: ...


class Template(Element, Protocol):
    content: Element


class Event(Protocol):
    """Any event. Which of these it has depends on its type."""

    type: str
    target: Element
    key: str
    code: str
    pointerType: str
    buttons: int
    repeat: bool
    isComposing: bool
    altKey: bool
    ctrlKey: bool
    metaKey: bool
    button: int
    clientX: float
    clientY: float

    def preventDefault(self) -> None: ...
    def stopPropagation(self) -> None: ...


class Document(Parent, Protocol):
    documentElement: Element
    body: Element
    activeElement: Element
    hidden: bool

    def getElementById(self, id: str, /) -> Element | Null: ...
    def execCommand(self, name: str, /) -> bool: ...
    def createElement(self, tag: str, /) -> Element: ...
    def elementFromPoint(self, x: float, y: float, /) -> Element | Null: ...
    def getAnimations(self) -> Iterable[Animation]: ...


class WakeLock(Protocol):
    def release(self) -> object: ...


class SpeechVoice(Protocol):
    lang: str
    localService: bool


class Address(Protocol):
    href: str
    hash: str


class QrLibrary(Protocol):
    def renderSVG(self, text: str, options: Value, /) -> str: ...


class Page(Protocol):
    """`window.redspots`, from assets/scripts/page.js."""

    ROOT: Address
    APP: Address  # the release's folder
    messages: str
    translated: Awaitable[None]
    asked: Element | Null  # a button pressed before Python was up
    tapped: str  # a card tapped then, and the position that was on show
    continued: str

    def importQr(self) -> Awaitable[QrLibrary]: ...
    def screen(self) -> str: ...
    def outdated(self) -> Awaitable[bool]: ...
    def ready(self) -> None: ...
    def showOffer(self, text: str | None, /) -> None: ...
    def applyStoredChoices(self) -> None: ...
    def fail(self, key: str, link: str, /) -> None: ...
