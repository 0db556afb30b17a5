"""Who sits in each seat."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats.reading import read_word
from game.players.levels import LEVELS
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game

HUMAN = "human"
LONGEST_NAME = 16


class Player(NamedTuple):
    kind: str  # HUMAN or a level
    name: str = ""

    @property
    def human(self) -> bool:
        return self.kind == HUMAN


Players = tuple[Player, ...]


def read_kind(text: str) -> str:
    if (kind := read_word(text)) not in (HUMAN, *LEVELS):
        allowed = ", ".join((HUMAN, *LEVELS))
        raise Malformed("error.player", player=excerpt(text), allowed=allowed)
    return kind


def seated(game: Game, players: Iterable[Player]) -> Players:
    checked = tuple(Player(read_kind(kind), name.strip()[:LONGEST_NAME]) for kind, name in players)
    if len(checked) != game.seats:
        raise Malformed("error.players", players=len(checked), seats=game.seats)
    return checked


def usual_players(game: Game, level: str) -> Players:
    person, computers = (Player(HUMAN),), (Player(level),) * (game.seats - 1)
    return person + computers if game.leading_helps else computers + person
