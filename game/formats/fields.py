"""JSON and its fields, with a message that names whatever is wrong."""

import json
import re
from contextlib import suppress
from datetime import date
from typing import Any, TypeVar

from game.rules.errors import Malformed, excerpt

T = TypeVar("T")

MAX_SIZE = 2_000_000  # characters; a record is about 600
MAX_DEPTH = 20  # an export nests 6 deep
# An export of full storage has fewer brackets than this, and fewer commas and quotes.
MAX_BRACKETS = 500_000
MAX_MARKS = 3_500_000

_KINDS = {int: "number", float: "number", str: "text", list: "list", dict: "object", bool: "flag"}
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_UP_TO_A_BRACKET = re.compile(r'(?:"(?:[^"\\]++|\\.)*+"?|[^][{}"]++)*+(.?)', re.DOTALL)


def within_size(size: int, limit: int = MAX_SIZE) -> None:
    if size > limit:
        raise Malformed("error.too_big", limit=f"{limit:,}")


def unquote(text: str) -> str:
    """Undo percent-encoding. (`urllib.parse` would cost the browser three modules.)"""
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
    )


def depth_at_end(text: str) -> int:
    """Return how many brackets some JSON leaves open, and refuse it once it is too deep."""
    depth = 0
    for found in _UP_TO_A_BRACKET.finditer(text):
        if bracket := found[1]:
            depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Malformed("error.too_deep", limit=MAX_DEPTH)
    return depth


def read_json(text: str, limit: int = MAX_SIZE) -> object:
    """Return a text's JSON value.

    The limits are checked first, so that no text takes much time or memory.
    """
    within_size(len(text), limit)
    text = text.replace("\ufeff", "").strip()
    if text.startswith("%"):
        within_size(len(text))
        text = unquote(text)
    brackets = sum(map(text.count, "[]{}"))
    if brackets > MAX_BRACKETS or text.count(",") + text.count('"') > MAX_MARKS:
        depth_at_end(text[:MAX_BRACKETS])
        raise Malformed("error.too_many")
    if brackets > 2 * MAX_DEPTH:
        depth_at_end(text)
    try:
        return json.loads(text)
    except ValueError as error:
        if depth_at_end(text) > 0:
            raise Malformed("error.cut_off", text=excerpt(text[-30:])) from None
        index = getattr(error, "pos", 0)
        raise Malformed("error.json", text=excerpt(text[index : index + 50])) from None


def typed(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:  # not isinstance: true is no number
        found = excerpt(json.dumps(value, ensure_ascii=False))
        raise Malformed(f"error.type.{_KINDS[kind]}", field=excerpt(name), found=found)
    return value


def field(data: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    """Return a field of the given type, which must be there unless it has a default."""
    if name in data:
        return typed(data[name], kind, name)
    if default is None:
        raise Malformed("error.missing", field=name)
    return default


def count_field(data: dict[str, Any], name: str, signed: bool = False) -> int:
    """Return a tally, a score or a time in milliseconds."""
    count = field(data, name, int)
    require(data, name, abs(count) < 10**14 and (signed or count >= 0))
    return count


def list_field(data: dict[str, Any], name: str, kind: type[T]) -> tuple[T, ...]:
    return tuple(typed(item, kind, f"{name}[]") for item in field(data, name, list, []))


def require(data: dict[str, Any], name: str, holds: bool) -> None:
    if not holds:
        raise Malformed("error.value", field=excerpt(name), found=excerpt(data.get(name)))


def check_version(data: dict[str, Any]) -> None:
    if (version := field(data, "v", int, 1)) != 1:
        raise Malformed("error.version", version=excerpt(version))


def read_day(text: str, after_year: int = 1900) -> str:
    with suppress(ValueError):
        if after_year < (day := date.fromisoformat(text)).year < 9999:
            return day.isoformat()
    raise Malformed("error.value", field="day", found=excerpt(text))


def read_word(text: str) -> str:
    return unquote(text).strip().lower()


def one_slip_apart(word: str, known: str) -> bool:
    """Whether one letter was added, dropped, changed or moved."""

    def shortened(text: str) -> set[str]:
        return {text[:index] + text[index + 1 :] for index in range(len(text) + 1)}

    return abs(len(word) - len(known)) <= 1 and bool(shortened(word) & shortened(known))
