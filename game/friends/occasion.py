"""A game between friends on different devices, whose moves arrive in links."""

from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import Self

from game.formats.link_fields import Fields
from game.formats.record import Record
from game.friends.link_fields import Friends, write_friends
from game.match.occasion import Allows, Defaults
from game.match.progress import Progress
from game.rules.game import Game
from game.seats import Players, kinds_of

INDEX_KEY = "by-link"


@dataclass(frozen=True)
class ByLink(Defaults):
    sent: int = -1  # Others have had this many moves, or with -1 not even the deal.
    wins: tuple[int, ...] = ()  # These are by seat, from the same people's earlier games.
    take_backs: tuple[int, ...] = ()  # These count, by seat, the undos that had shown something.
    seat_known: bool = True  # If not, the player has yet to say who they are.

    allows = Allows(hints=False, level_change=False, replays=False, tastes=False)

    def index_key(self, game: Game) -> str:
        return INDEX_KEY

    def address_fields(self, record: Record, players: Players) -> Fields:
        names, unsent = tuple(one.name for one in players), len(record.moves) - max(self.sent, 0)
        return write_friends(Friends(names, self.wins, self.take_backs, unsent), kinds_of(players))

    def has_sent(self, moves: int) -> bool:
        return moves <= self.sent

    def merged(self, other: object) -> Self:
        if not isinstance(other, ByLink):
            return self
        take_backs = tuple(map(max, zip_longest(self.take_backs, other.take_backs, fillvalue=0)))
        return replace(self, sent=max(self.sent, other.sent), take_backs=take_backs)

    def after_undo(self, before: Progress, moves: int) -> Self:
        """The others are told if the player had seen a flip, or a computer's reply."""
        game, mover = before.record.game, before.turn(moves)
        if not game.flips and len(before.record.moves) == moves + 1:
            return self
        counts = enumerate(self.take_backs or (0,) * game.seats)
        return replace(self, take_backs=tuple(n + (seat == mover) for seat, n in counts))

    def wins_after(self, finished: Progress) -> tuple[int, ...]:
        """A draw counts for nobody."""
        before = self.wins or (0,) * finished.record.game.seats
        return tuple(n + (finished.outcome.of(seat) == "won") for seat, n in enumerate(before))
