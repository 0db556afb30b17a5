"""A series of games, with the deal moving round the table."""

from typing import NamedTuple, TypeVar

from game.rules.game import Game

T = TypeVar("T")


class Standing(NamedTuple):
    """Compares as a series is decided: by wins, then by points."""

    wins: float
    points: int


class Series(NamedTuple):
    length: int = 1
    scores: tuple[tuple[int, ...], ...] = ()  # of the games so far, by today's seats

    def after(self, scores: tuple[int, ...]) -> "Series":
        return self._replace(scores=(*self.scores, scores))

    def moved_round(self) -> "Series":
        return self._replace(scores=tuple(map(rotated, self.scores)))

    @property
    def decided(self) -> bool:
        return len(self.scores) >= self.length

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

    def champions(self, game: Game) -> list[int]:
        standings = self.standings(game)
        return [seat for seat, standing in enumerate(standings) if standing == max(standings)]


def rotated(by_seat: tuple[T, ...], seats: int = 1) -> tuple[T, ...]:
    """Seat 1 becomes seat 0, and whoever led becomes the dealer."""
    cut = seats % len(by_seat)
    return by_seat[cut:] + by_seat[:cut]
