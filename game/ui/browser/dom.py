"""The document: finding elements, listening to them, and running tasks."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any, Literal, cast

# PyScript's own package can't be imported where the snapshot is made, so it isn't used.
from js import document, redspots, window
from pyodide.ffi import create_proxy

from game.text.html import Content, Html, join
from game.ui.browser.types import Control, Element, Event, Parent, Target, Template, Value

__all__ = ["document", "window"]

Phase = Literal["menu", "yours", "busy", "asking", "away", "over"]
Task = asyncio.Task[object]
Work = Coroutine[Any, Any, object]

page = redspots
EAGER: dict[str, Any] = {"eager_start": True}  # Pyodide's Python is newer than the type checker's
on_crash: list[Callable[[Exception], None]] = []


def by_id(id: str) -> Element:
    """Return an element that is known to be there."""
    return cast(Element, document.getElementById(id))


def control(id: str) -> Control:
    return cast(Control, by_id(id))


def find(selector: str, within: Parent | None = None) -> Element:
    return cast(Element, (within or document).querySelector(selector))


def attribute(element: Element, name: str) -> str:
    return element.getAttribute(name) or ""


def fill(element: Element | str, *content: Content) -> None:
    """Markup enters the page only here. The element may be given by its id."""
    (by_id(element) if isinstance(element, str) else element).innerHTML = join(content).source


def make(html: Html) -> Element:
    template = cast(Template, document.createElement("template"))
    fill(template, html)
    return cast(Element, template.content.firstElementChild)


def language() -> str:
    return attribute(document.documentElement, "lang")


def phase() -> str:
    return attribute(document.body, "data-phase")


def set_phase(name: Phase) -> None:
    document.body.setAttribute("data-phase", name)


def media(query: str) -> bool:
    return window.matchMedia(query).matches


@cache
def _parser() -> Callable[[str], Value]:
    return window.JSON.parse


def parse(text: str) -> Value:
    return _parser()(text)


def to_js(value: object) -> Value:
    return parse(json.dumps(value))


def run_guarded(work: Callable[[], object]) -> None:
    try:
        work()
    except Exception as error:
        on_crash[-1](error)


def listen(
    target: Target, kind: str, handler: Callable[[Event], object], capture: bool = False
) -> None:
    """The proxy keeps the handler alive for the life of the page."""

    def answer(event: Event) -> None:
        if kind != "keydown" or getattr(event, "key", None):  # Autofill sends one with no key.
            run_guarded(lambda: handler(event))

    target.addEventListener(kind, create_proxy(answer), capture)


def nearest(event: Event, selector: str) -> Element | None:
    """Return the match at or above an event's target, which may be the document itself."""
    closest = getattr(event.target, "closest", None)
    return cast(Element, closest and closest(selector)) or None


class SizeWatcher:
    """Calls a handler before the next frame, and before any in which an element has a new size."""

    def __init__(self, selector: str, handler: Callable[[], object]) -> None:
        self._proxy = create_proxy(lambda *_: run_guarded(handler))
        self._observer = window.ResizeObserver.new(self._proxy)
        for element in document.querySelectorAll(selector):
            self._observer.observe(element)

    def stop(self) -> None:
        self._observer.disconnect()
        self._proxy.destroy()


def click_count(event: Event) -> int:
    """Return 0 for a click that a key or assistive technology sent."""
    return getattr(event, "detail", 0) or 0


def spawn(work: Work) -> Task:
    def check(task: Task) -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            on_crash[-1](error)

    # It starts eagerly, so that a card starts to move in the frame that it was tapped in.
    task = asyncio.Task(work, loop=asyncio.get_event_loop(), **EAGER)
    task.add_done_callback(check)
    return task


class Job:
    """One task at a time. Starting another cancels the last, so that no stale answer arrives."""

    def __init__(self) -> None:
        self._task: Task | None = None

    @property
    def was_started(self) -> bool:
        return self._task is not None

    def start(self, work: Work) -> None:
        self.cancel()
        self._task = spawn(work)

    def cancel(self) -> None:
        if self._task:
            self._task.cancel()
        self._task = None

    async def finished(self) -> None:
        if self._task:
            await asyncio.wait([self._task])
