"""Who plays and for how many games, as links and saves both state it."""

import re
from collections.abc import Iterable
from unicodedata import category, normalize

from game.formats.fields import read_word
from game.players.levels import LEVELS
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game

HUMAN = "human"
FRIEND = "friend"  # a person on another device
LONGEST_NAME = 16
LONGEST_SERIES = 99
MOST_EDGES = 4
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


def fits_shared_table(game: Game) -> bool:
    """Whether a game can be played round one screen.

    A screen has four edges, and Jiezhugan's hands are too long for one.
    """
    return 1 < game.seats <= MOST_EDGES and (game.flips or game.blind)


def check_shared_table(game: Game, kinds: Iterable[str]) -> None:
    if not fits_shared_table(game) or FRIEND in kinds:
        raise Malformed("error.shared")


def read_name(text: str) -> str:
    """Put a name on one line, with nothing that would reorder the words around it."""
    line = " ".join(BLANK_LETTERS.sub(" ", normalize("NFC", text)).split())
    shown = "".join(char for char in line if char.isprintable() or char == "\u200d")
    name = shown[:LONGEST_NAME].strip()
    return name if any(category(char)[0] in "LNPS" for char in name) else ""


def read_series_length(game: Game, length: int) -> int:
    longest = LONGEST_SERIES if game.seats > 1 else 1
    if not 1 <= length <= longest:
        raise Malformed("error.series", length=excerpt(length), limit=longest)
    return length
