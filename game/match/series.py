"""A series of games, with the deal moving round the table."""

from collections.abc import Sequence
from typing import NamedTuple

from game.rules.game import Game
from game.seats import rotated


class Standing(NamedTuple):
    wins: float
    points: int


class Series(NamedTuple):
    length: int = 1
    scores: tuple[tuple[int, ...], ...] = ()  # of the games so far, by today's seats
    by_ledger: bool = False  # if not, by wins, with points breaking a tie
    first_length: int = 0  # once the length has been changed

    @property
    def round_length(self) -> int:
        """The number of games that it was set up with."""
        return self.first_length or self.length

    @property
    def decided(self) -> bool:
        return len(self.scores) >= self.length

    def after(self, scores: tuple[int, ...]) -> "Series":
        return self._replace(scores=(*self.scores, scores))

    def without_last(self) -> "Series":
        return self._replace(scores=self.scores[:-1])

    def moved_round(self, seats: int = 1) -> "Series":
        return self._replace(scores=tuple(rotated(scores, seats) for scores in self.scores))

    def ending_after(self, games: int) -> "Series":
        return self._replace(length=games, first_length=self.round_length)

    def afresh(self) -> "Series":
        return Series(self.round_length, by_ledger=self.by_ledger)

    def standings(self, game: Game) -> list[Standing]:
        def share(scores: tuple[int, ...], seat: int) -> float:
            winners = game.winners(scores)
            return 0 if seat not in winners else 1 if len(winners) == 1 else 0.5

        return [
            Standing(
                sum(share(scores, seat) for scores in self.scores),
                sum(scores[seat] for scores in self.scores),
            )
            for seat in range(game.seats)
        ]

    def places(self, game: Game) -> list[int]:
        """Return each seat's place. The ledger ranks as points do, since all have one share."""
        return places(
            [
                (standing.points,) if self.by_ledger else standing
                for standing in self.standings(game)
            ]
        )

    def champions(self, game: Game) -> list[int]:
        return [seat for seat, place in enumerate(self.places(game)) if place == 1]


SINGLE_GAME = Series()


def places(merits: Sequence[tuple[float, ...]]) -> list[int]:
    """Return each merit's place, from 1. Equals share one."""
    return [1 + sum(other > merit for other in merits) for merit in merits]


def nets(scores: Sequence[int]) -> list[int]:
    """Return each score less an even share, times the number of seats so that it stays exact."""
    return [score * len(scores) - sum(scores) for score in scores]
