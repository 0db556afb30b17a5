"""Input as people bring it: any case, `10H` or `♥10`, stray spaces, any usual encoding."""

import json
import re
from itertools import accumulate
from typing import Any, TypeVar

from game.rules.cards import DECK, Card, Cards, Move
from game.rules.errors import Malformed, excerpt

T = TypeVar("T")

MAX_SIZE = 2_000_000  # characters; a record is about 600
MAX_DEPTH = 20  # an export nests 6 deep

_SUIT_SIGNS = str.maketrans("♠♤♥♡♦♢♣♧", "SSHHDDCC", "\ufe0e\ufe0f\ufeff")
_CARD = re.compile(r"(10|[A2-9TJQK])([SHDC])|([SHDC])(10|[A2-9TJQK])")
_KINDS = {int: "number", str: "text", list: "list", dict: "object", bool: "flag"}


def encoding_of(start: bytes) -> str:
    if start[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return "utf-16"
    if b"\0" in start[:2]:
        return "utf-16-le" if start[0] else "utf-16-be"
    return "utf-8"


def within_size(size: int) -> None:
    if size > MAX_SIZE:
        raise Malformed("error.too_big", limit=f"{MAX_SIZE:,}")


def unquote(text: str) -> str:
    """Undo percent-encoding. (`urllib.parse` would cost the browser three modules.)"""
    return re.sub(
        r"(?:%[0-9A-Fa-f]{2})+",
        lambda run: bytes.fromhex(run[0].replace("%", "")).decode(errors="replace"),
        text,
    )


def depths(text: str) -> list[int]:
    """How deep some JSON is nested at its start and after each bracket outside its strings."""
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^][{}"]+', "", text)
    return list(accumulate((1 if bracket in "[{" else -1 for bracket in brackets), initial=0))


def read_json(text: str) -> object:
    within_size(len(text))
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


def count_field(data: dict[str, Any], name: str) -> int:
    """A tally, a score or a time in milliseconds."""
    if not 0 <= (count := field(data, name, int)) < 10**14:
        raise Malformed("error.value", field=excerpt(name), found=excerpt(count))
    return count


def list_field(data: dict[str, Any], name: str, kind: type[T]) -> tuple[T, ...]:
    return tuple(typed(item, kind, f"{name}[]") for item in field(data, name, list, []))


def check_version(data: dict[str, Any]) -> None:
    if (version := field(data, "v", int, 1)) != 1:
        raise Malformed("error.version", version=excerpt(version))


def read_word(text: str) -> str:
    return unquote(text).strip().lower()


def read_cards(text: str) -> Cards:
    cards: list[Card] = []
    plain = re.sub(r"[\s,+]", "", unquote(text).upper().translate(_SUIT_SIGNS))
    place = 0
    while place < len(plain):
        if not (found := _CARD.match(plain, place)):
            raise Malformed("error.card", text=excerpt(plain[place : place + 2]))
        cards.append((found[1] or found[4]).replace("10", "T") + (found[2] or found[3]))
        place = found.end()
    return tuple(cards)


def read_deck(text: str) -> Cards:
    deck = read_cards(text)
    for place, card in enumerate(deck):
        if card in deck[:place]:
            raise Malformed("error.repeated", card=card)
    if len(deck) != len(DECK):
        raise Malformed("error.short_deck", count=len(deck))
    return deck


def read_move(text: str) -> Move:
    parts = [read_cards(part) for part in re.split("[xX×]", unquote(text), maxsplit=2)]
    if len(parts) > 2 or any(len(part) != 1 for part in parts):
        raise Malformed("error.move", text=excerpt(text))
    return "x".join(part[0] for part in parts)
