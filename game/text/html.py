"""Markup as a type. Whatever else is put into it is text, and is escaped on the way in."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape

VOID_ELEMENTS = ("img", "input", "link", "meta")


@dataclass(slots=True)
class Html:
    source: str  # Give only markup that was written or built by us.

    def __bool__(self) -> bool:
        return bool(self.source)

    def __format__(self, _: str) -> str:
        raise TypeError("Markup can't be put in a string. Use `tag` or `join`.")


class Illustrated(str):
    """Words that name cards. They read as plain text, and in markup the cards are drawn."""

    html: Html


Content = Html | str | float | None | Iterable["Content"]  # None and False are left out.
Attribute = str | float | None


def illustrated(text: str, html: Html) -> Illustrated:
    words = Illustrated(text)
    words.html = html
    return words


def _source(content: Content) -> str:
    if isinstance(content, Html):
        return content.source
    if isinstance(content, str):
        return content.html.source if isinstance(content, Illustrated) else escape(content)
    if content is None or content is False:
        return ""
    return str(content) if isinstance(content, (int, float)) else "".join(map(_source, content))


def join(*content: Content, by: str = "") -> Html:
    return Html(escape(by).join(filter(None, map(_source, content))))


def marked(selector: str, /, **classes: object) -> str:
    """Return the selector with each class whose condition holds."""
    return ".".join([selector, *(name for name, holds in classes.items() if holds)])


def tag(selector: str, /, *content: Content, **attributes: Attribute) -> Html:
    """Make an element from a selector such as `p#id.one.two`. `data_x` stands for `data-x`."""
    head, *classes = selector.split(".")
    name, _, id = head.partition("#")
    start = name
    named = {"id": id or None, "class": " ".join(filter(None, classes)) or None}
    for key, value in (named | attributes).items():
        if isinstance(value, bool):
            value = str(value).lower() if key.startswith("aria") else "" if value else None
        if value is not None:
            start += f' {key.replace("_", "-")}="{escape(str(value))}"'
    return Html(f"<{start}>" if name in VOID_ELEMENTS else f"<{start}>{_source(content)}</{name}>")
