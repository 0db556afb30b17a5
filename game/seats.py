"""Who sits in each seat."""

from collections.abc import Container, Iterable, Mapping
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

from game.formats.seating import FRIEND, HUMAN
from game.people import Person, told_apart
from game.rules.game import Game

T = TypeVar("T")


class Edge(StrEnum):
    """What lies at a player's edge of a shared table. At any other table nobody has one."""

    NONE = ""
    BACKS = "backs"
    FACE_UP = "face-up"  # for someone with no phone


class Player(NamedTuple):
    kind: str  # HUMAN, FRIEND or a level
    person: Person = Person()  # A computer has at most a name, which is its character's.
    number: int = 1  # People and others are numbered apart. It follows a player round the table.
    edge: Edge = Edge.NONE

    @property
    def name(self) -> str:
        return self.person.name

    @property
    def human(self) -> bool:
        """Whether this is a person at this device."""
        return self.kind == HUMAN

    @property
    def computer(self) -> bool:
        return self.kind not in (HUMAN, FRIEND)


Players = tuple[Player, ...]


def seated(kinds: Iterable[str], people: Iterable[Person] = ()) -> Players:
    """Return the players, numbered in the order given."""
    players: list[Player] = []
    given = iter(people)
    for kind in kinds:
        number = 1 + sum(other.human == (kind == HUMAN) for other in players)
        players.append(Player(kind, next(given, Person()), number))
    return tuple(players)


@lru_cache(maxsize=8)
def people_at(players: Players) -> dict[int, Person]:
    """Return the people by seat. Where there are several, each has a face of their own."""
    people = {seat: player.person for seat, player in enumerate(players) if not player.computer}
    if len(people) == 1:
        return people
    return dict(zip(people, told_apart([*people.values()]), strict=True))


def with_people(players: Players, people: Mapping[int, Person]) -> Players:
    return tuple(
        player._replace(person=people.get(n, player.person)) for n, player in enumerate(players)
    )


def with_faces(players: Players, own_animal: str = "") -> Players:
    """Fix everyone's face, so that it goes with them. Someone alone is the device's owner."""
    people = people_at(players)
    if len(people) == 1 and own_animal:
        people = {seat: person._replace(animal=own_animal) for seat, person in people.items()}
    return with_people(players, people)


def numbered_from(players: Players, first: int) -> Players:
    """Return the players numbered round the table from one seat, as they are once it has turned."""
    turned = rotated(players, first)
    return rotated(seated(kinds_of(turned), (player.person for player in turned)), -first)


def usual_players(game: Game, level: str) -> Players:
    computers = [level] * (game.seats - 1)
    return seated([HUMAN, *computers] if game.leading_helps else [*computers, HUMAN])


def with_kinds(players: Players, kinds: Iterable[str]) -> Players:
    return tuple(player._replace(kind=kind) for player, kind in zip(players, kinds, strict=True))


def at_edges(players: Players, shared: bool, face_up: Container[int] = ()) -> Players:
    """Seat the players at a shared table, or take them from one."""

    def edge(seat: int) -> Edge:
        return Edge.FACE_UP if seat in face_up and players[seat].human else Edge.BACKS

    return tuple(
        player._replace(edge=edge(n) if shared else Edge.NONE) for n, player in enumerate(players)
    )


def is_shared(players: Players) -> bool:
    return players[0].edge != Edge.NONE


def face_up_seats(players: Players) -> list[int]:
    return [seat for seat, player in enumerate(players) if player.edge == Edge.FACE_UP]


def seen_from(players: Players, seat: int | None) -> Players:
    """Return a game by link as one person sees it. With no seat, everyone is a friend."""
    kinds = (
        player.kind if player.computer else HUMAN if n == seat else FRIEND
        for n, player in enumerate(players)
    )
    return with_kinds(players, kinds)


def at_level(players: Players, level: str) -> Players:
    return with_kinds(players, (level if player.computer else player.kind for player in players))


def kinds_of(players: Players) -> tuple[str, ...]:
    return tuple(player.kind for player in players)


def rotated(by_seat: tuple[T, ...], seats: int = 1) -> tuple[T, ...]:
    """Seat 1 becomes seat 0, and whoever led becomes the dealer."""
    cut = seats % len(by_seat)
    return by_seat[cut:] + by_seat[:cut]
