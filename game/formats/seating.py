"""Who plays and for how many games, as links and saves both state it."""

import re
from collections.abc import Iterable
from unicodedata import category

from game.formats.fields import read_word
from game.players.levels import LEVELS
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game

HUMAN = "human"
FRIEND = "friend"  # a person on another device
LONGEST_NAME = 16
LONGEST_SERIES = 99
BLANK_LETTERS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")


def read_kind(text: str) -> str:
    if (kind := read_word(text)) not in (HUMAN, FRIEND, *LEVELS):
        allowed = ", ".join((HUMAN, FRIEND, *LEVELS))
        raise Malformed("error.player", player=excerpt(text), allowed=allowed)
    return kind


def read_kinds(game: Game, texts: Iterable[str]) -> tuple[str, ...]:
    kinds = tuple(map(read_kind, texts))
    if len(kinds) != game.seats:
        raise Malformed("error.players", players=len(kinds), seats=game.seats)
    if FRIEND in kinds and (game.blind or kinds.count(HUMAN) != 1):
        raise Malformed("error.friend")
    return kinds


def read_name(text: str) -> str:
    """Put a name on one line, with nothing that would reorder the words around it."""
    line = " ".join(BLANK_LETTERS.sub(" ", text).split())
    shown = "".join(char for char in line if char.isprintable() or char == "\u200d")
    name = shown[:LONGEST_NAME].strip()
    return name if any(category(char)[0] in "LNPS" for char in name) else ""


def read_series_length(game: Game, length: int) -> int:
    longest = LONGEST_SERIES if game.seats > 1 else 1
    if not 1 <= length <= longest:
        raise Malformed("error.series", length=excerpt(length), limit=longest)
    return length
