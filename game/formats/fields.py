"""JSON and its fields, with a message that names whatever is wrong."""

import json
import re
from contextlib import suppress
from datetime import date
from itertools import accumulate
from typing import Any, TypeVar

from game.rules.errors import Malformed, excerpt

T = TypeVar("T")

MAX_SIZE = 2_000_000  # characters; a record is about 600
MAX_DEPTH = 20  # an export nests 6 deep

_KINDS = {int: "number", str: "text", list: "list", dict: "object", bool: "flag"}
_ESCAPES = re.compile(r"(?:%[0-9A-Fa-f]{2})+")
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+')


def within_size(size: int, limit: int = MAX_SIZE) -> None:
    if size > limit:
        raise Malformed("error.too_big", limit=f"{limit:,}")


def unquote(text: str) -> str:
    """Undo percent-encoding. (`urllib.parse` would cost the browser three modules.)"""
    return _ESCAPES.sub(
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"), text
    )


def depths(text: str) -> list[int]:
    """How deep some JSON is nested at its start and after each bracket outside its strings."""
    brackets = _NOT_BRACKETS.sub("", text)
    return list(accumulate((1 if bracket in "[{" else -1 for bracket in brackets), initial=0))


def read_json(text: str, limit: int = MAX_SIZE) -> object:
    within_size(len(text), limit)
    text = text.replace("\ufeff", "").strip()
    if text.startswith("%"):
        text = unquote(text)
    if text.count("[") + text.count("{") > MAX_DEPTH and max(depths(text)) > MAX_DEPTH:
        raise Malformed("error.too_deep", limit=MAX_DEPTH)
    try:
        return json.loads(text)
    except ValueError as error:
        place = getattr(error, "pos", 0)
        if depths(text)[-1] > 0:
            raise Malformed("error.cut_off", text=excerpt(text[-30:])) from None
        raise Malformed("error.json", text=excerpt(text[place:])) from None


def typed(value: object, kind: type[T], name: str) -> T:
    if type(value) is not kind:  # not isinstance: true is no number
        found = excerpt(json.dumps(value, ensure_ascii=False))
        raise Malformed(f"error.type.{_KINDS[kind]}", field=excerpt(name), found=found)
    return value


def field(data: dict[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    """A field of the given type, which must be there unless it has a default."""
    if name in data:
        return typed(data[name], kind, name)
    if default is None:
        raise Malformed("error.missing", field=name)
    return default


def count_field(data: dict[str, Any], name: str, signed: bool = False) -> int:
    """A tally, a score or a time in milliseconds."""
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
