"""The browser, thinly wrapped."""

import asyncio
import json
from collections.abc import Callable, Coroutine
from functools import cache
from typing import Any

# Not through PyScript's package, which can't be imported where the snapshot is made.
from js import document, redspots, window
from pyodide.ffi import create_proxy

from game.text.markup import Wording, escape, icon

__all__ = ["document", "window"]

Node = Any  # or any other JavaScript object; null arrives as a falsy `jsnull`, not as None

page: Node = redspots  # what page.js and start.js share with us
EAGER: dict[str, Any] = {"eager_start": True}  # Pyodide's Python is newer than the type checker's
say = Wording({})
on_crash: list[Callable[[Exception], None]] = []


def by_id(id: str) -> Node:
    return document.getElementById(id)


@cache
def _parser() -> Node:
    return window.JSON.parse


def parse(text: str) -> Node:
    return _parser()(text)


def js(value: object) -> Node:
    return parse(json.dumps(value))


def guarded(handler: Callable[[Node], object]) -> Node:
    """A handler that JavaScript can keep for the life of the page."""

    def call(event: Node, *_: Node) -> None:
        try:
            handler(event)
        except Exception as error:
            on_crash[-1](error)

    return create_proxy(call)


def listen(target: Node, kind: str, handler: Callable[[Node], object], first: bool = False) -> None:
    target.addEventListener(kind, guarded(handler), first)


def spawn(work: Coroutine[Any, Any, None]) -> "asyncio.Task[None]":
    def check(task: "asyncio.Task[None]") -> None:
        if not task.cancelled() and isinstance(error := task.exception(), Exception):
            on_crash[-1](error)

    # Eagerly, so that a card starts to move in the very frame that it was tapped in.
    task = asyncio.Task(work, loop=asyncio.get_event_loop(), **EAGER)
    task.add_done_callback(check)
    return task


def make(html: str) -> Node:
    template = document.createElement("template")
    template.innerHTML = html
    return template.content.firstChild


def phase() -> str:
    return str(document.body.dataset.phase)


def set_phase(name: str) -> None:
    document.body.dataset.phase = name


def button(action: str, words: str, arg: object = "", sign: str = "", look: str = "") -> str:
    """`action` names a function: `undo` is in controls.py, and `stats.show` in stats.py."""
    attributes = f'class="{look}" data-action="{action}" data-arg="{escape(str(arg))}"'
    return f"<button {attributes}>{icon(sign) if sign else ''}<span>{words}</span></button>"


def select(attributes: str, options: dict[str, str], chosen: str) -> str:
    items = "".join(
        f'<option value="{value}"{" selected" * (value == chosen)}>{words}</option>'
        for value, words in options.items()
    )
    return f'<span class="select"><select {attributes}>{items}</select></span>'


def labelled(label: str, control: str) -> str:
    return f'<label class="field"><span>{label}</span>{control}</label>'
