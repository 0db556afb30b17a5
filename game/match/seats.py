"""Who sits in each seat."""

from collections.abc import Iterable
from typing import NamedTuple

from game.formats.seating import FRIEND, HUMAN, read_name
from game.rules.game import Game


class Player(NamedTuple):
    kind: str  # HUMAN, FRIEND or a level
    name: str = ""
    number: int = 1  # among the people, or among the others; it follows a player round the table

    @property
    def human(self) -> bool:
        """A person at this device."""
        return self.kind == HUMAN

    @property
    def computer(self) -> bool:
        return self.kind not in (HUMAN, FRIEND)


Players = tuple[Player, ...]


def seated(kinds: Iterable[str], names: Iterable[str] = ()) -> Players:
    """Players numbered in the order given."""
    players: list[Player] = []
    given = iter(names)
    for kind in kinds:
        number = 1 + sum(other.human == (kind == HUMAN) for other in players)
        players.append(Player(kind, read_name(next(given, "")), number))
    return tuple(players)


def usual_players(game: Game, level: str) -> Players:
    computers = [level] * (game.seats - 1)
    return seated([HUMAN, *computers] if game.leading_helps else [*computers, HUMAN])


def with_kinds(players: Players, kinds: Iterable[str]) -> Players:
    return tuple(one._replace(kind=kind) for one, kind in zip(players, kinds, strict=True))


def at_level(players: Players, level: str) -> Players:
    return with_kinds(players, (level if one.computer else one.kind for one in players))


def kinds_of(players: Players) -> tuple[str, ...]:
    return tuple(player.kind for player in players)
