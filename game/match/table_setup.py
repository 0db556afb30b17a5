"""All that is chosen before a match is dealt, and the changes that the setup sheet makes to it."""

from enum import StrEnum
from typing import NamedTuple

from game.formats.seating import FRIEND, HUMAN, fits_shared_table
from game.match.series import SINGLE_GAME, Series
from game.people import Person
from game.rules.game import Game
from game.seats import Player, Players, at_edges, is_shared, kinds_of, rotated, seated, with_faces

NOBODY = Person()


class Way(StrEnum):
    """How several people play together."""

    ONE_PHONE = "one_phone"
    SHARED = "shared"
    BY_LINK = "by_link"

    def suits(self, game: Game) -> bool:
        if self == Way.SHARED:
            return fits_shared_table(game)
        return self == Way.ONE_PHONE or not game.blind


class Setup(NamedTuple):
    game: Game
    players: Players
    series: Series = SINGLE_GAME


class Draft(NamedTuple):
    """A table that is being set. Its players are listed from the phone's owner round."""

    game: Game
    players: Players
    first: int  # the place in the list of whoever starts
    series: Series
    selected: int = 1
    way: Way = Way.ONE_PHONE

    @classmethod
    def of(cls, setup: Setup) -> "Draft":
        game, players, series = setup
        owner = next(
            (n for n, player in enumerate(players) if player.human and player.number == 1), 0
        )
        way = Way.SHARED if is_shared(players) else Way.ONE_PHONE
        if FRIEND in kinds_of(players):
            way = Way.BY_LINK
        return cls(game, rotated(players, owner), -owner % game.seats, series, way=way)

    @property
    def by_link(self) -> bool:
        return FRIEND in kinds_of(self.players)

    @property
    def people(self) -> int:
        return sum(not player.computer for player in self.players)

    def finished(self) -> Setup:
        series = SINGLE_GAME if self.by_link else self.series
        players = at_edges(with_faces(self.players), shared=self.way == Way.SHARED)
        return Setup(self.game, rotated(players, self.first), series)

    def with_game(self, game: Game, level: str) -> "Draft":
        """Return the draft for another game.

        Choices that were left at a default follow it when the seats or the rules change.
        """
        added = Player(HUMAN if self.people > 1 else level)
        players = (*self.players, *[added] * game.seats)[: game.seats]
        first = self.first if self.first < game.seats else 0
        if self.people == 1 and self.first == (0 if self.game.leading_helps else 1):
            first = 0 if game.leading_helps else 1
        length = game.seats if self.series.length == self.game.seats else self.series.length
        series = self.series._replace(length=length)
        if game.blind and not self.game.blind:  # It would give children half stars.
            series = SINGLE_GAME
        selected = min(self.selected, game.seats - 1)
        return Draft(game, players, first, series, selected, self.way)._reseated()

    def with_way(self, way: Way) -> "Draft":
        """Return the draft for another way of playing.

        One scan lasts a series, so a shared table of Chinese Ten begins with a round.
        """
        draft = self._replace(way=way)._reseated()
        becomes_shared = draft.way == Way.SHARED and self.way != Way.SHARED
        if becomes_shared and self.game.flips and self.series.length == 1:
            return draft._replace(series=self.series._replace(length=self.game.seats))
        return draft

    def _reseated(self) -> "Draft":
        """Put the other people on phones of their own, or at this one."""
        owner = next((n for n, player in enumerate(self.players) if not player.computer), None)
        other = FRIEND if self.way == Way.BY_LINK else HUMAN
        kinds = (
            player.kind if player.computer else HUMAN if n == owner else other
            for n, player in enumerate(self.players)
        )
        return self._replace(players=seated(kinds, (player.person for player in self.players)))

    def with_player(self, kind: str, person: Person = NOBODY) -> "Draft":
        players = [*self.players]
        players[self.selected] = Player(kind, person)
        return self._replace(players=tuple(players))._reseated()

    def next_unnamed(self) -> int | None:
        """Return the next seat after the selected one that has a person with no name."""
        later = range(self.selected + 1, self.game.seats)
        return next(
            (n for n in later if not (self.players[n].computer or self.players[n].name)), None
        )

    def unknown_friend(self) -> int | None:
        """Return a friend who couldn't tell which seat is theirs, having no name or face."""
        friends = [n for n, player in enumerate(self.players) if player.kind == FRIEND]
        unknown = (seat for seat in friends if self.players[seat].person == NOBODY)
        return next(unknown, None) if len(friends) > 1 else None

    def with_another_seat(self, level: str) -> "Draft":
        game = type(self.game)(self.game.seats + 1, self.game.rules)
        return self.with_game(game, level)._replace(selected=self.game.seats)

    def with_people(self, count: int) -> "Draft":
        """Return the draft with so many people and no computer. Those who have sat down stay."""
        people = [player for player in self.players if not player.computer]
        players = (*people, *[Player(HUMAN)] * count)[:count]
        game = type(self.game)(count, self.game.rules)
        return self._replace(players=players).with_game(game, HUMAN)._replace(first=0)

    def at_first_unnamed(self) -> "Draft":
        """Return the draft with the first person who has no name selected, if there is one."""
        seat = self._replace(selected=-1).next_unnamed()
        return self if seat is None else self._replace(selected=seat)

    @property
    def seat_counts(self) -> list[int]:
        """The numbers of seats that this game can have, played this way."""
        kind = type(self.game)
        return [count for count in kind.seat_counts if self.way.suits(kind(count))]

    def without_the_seat(self, level: str) -> "Draft":
        seat = self.selected
        game = type(self.game)(self.game.seats - 1, self.game.rules)
        players = self.players[:seat] + self.players[seat + 1 :]
        first = 0 if self.first == seat else self.first
        if first > seat:
            first -= 1
        return self._replace(players=players, first=first).with_game(game, level)

    def with_preset(self, preset: str, level: str) -> "Draft":
        """Return the draft with a preset's rules.

        Families who pay for red fives keep an account, so those rules come with a series.
        """
        game = type(self.game)(self.game.seats, self.game.presets[preset])
        length = game.seats if game.inflated and self.series.length == 1 else self.series.length
        return self.with_game(game, level)._replace(series=Series(length, by_ledger=game.inflated))
