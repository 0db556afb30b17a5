"""Undoes what chat apps and keyboards do to an address, leaving its route and its fields."""

import re
from unicodedata import normalize

from game.formats.fields import unquote, within_size

_ESCAPE_ROUNDS = 8
# Only these are normalised. Elsewhere NFKC would read the tail of `deal=5②` as a digit.
_WIDE_OR_SMALL = re.compile("[\ufe50-\ufe6f\uff01-\uff5e]+")
_AMPERSAND = re.compile(r"&(?:amp;|#0*38;|#x0*26;)+", re.IGNORECASE)
# These are invisible, though `str.isprintable` passes them.
_BLANK = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f\uffa0]")
_CHINESE = re.compile("[\u3400-\u9fff]")  # It has no spaces, so a sentence may touch a link.
_LAST_USEFUL = re.compile(r".*[A-Za-z0-9♠-♧]")


def routes_and_queries(address: str) -> list[tuple[str, str]]:
    """Return a pair for each `#`. A second one starts a tracking tail, or the link pasted again."""
    within_size(len(address))
    return [_route_and_query(piece) for piece in _unescaped(address).split("#")[1:100]]


def addresses_in(message: str) -> list[str]:
    """Find all that could be our links in a chat message. One that we wrote may span lines."""
    within_size(len(message))
    pattern = r"#/(?:[^#]{0,40}begin=1[^#]*?end=1|[^\s#]+)"
    return re.findall(pattern, _unescaped(message), re.IGNORECASE)


def without_tail(text: str) -> str:
    """Drop the punctuation or emoji that a message has joined to a link."""
    found = _LAST_USEFUL.match(text)
    return found[0] if found else ""


def _route_and_query(piece: str) -> tuple[str, str]:
    fields, last_ampersand, ending = piece.rpartition("&")
    piece = fields + last_ampersand + _CHINESE.split(ending, 1)[0]
    route, _, query = piece.replace("?", "&").partition("&")
    return without_tail(route.replace(" ", "").lstrip("/")).lower(), query


def _unescaped(text: str) -> str:
    for _ in range(_ESCAPE_ROUNDS):
        plain = _AMPERSAND.sub("&", unquote(_plain_signs(text)))
        if plain == text:
            break
        text = plain
    return text


def _plain_signs(text: str) -> str:
    """Make every space and sign a plain one, and drop what can't be seen."""
    unseen = {ord(c): " " if c.isspace() else None for c in set(text) if not c.isprintable()}
    text = _BLANK.sub("", text.translate(unseen) if unseen else text)
    return _WIDE_OR_SMALL.sub(lambda run: normalize("NFKC", run[0]), text).replace("、", ",")
