"""A game with a friend on another device, whose moves arrive in links."""

from dataclasses import dataclass, replace
from typing import Self

from game.formats.link_fields import Fields
from game.formats.links import friend_fields
from game.formats.seating import FRIEND
from game.match.occasions.defaults import Allows, Defaults
from game.match.progress import Progress
from game.match.seats import Players, kinds_of


@dataclass(frozen=True)
class ByLink(Defaults):
    sent: int = -1  # The friend has had this many moves, or with -1 not even the deal.
    wins: tuple[int, ...] = ()  # These are by seat, from earlier games with that friend.

    allows = Allows(hints=False, level_change=False, replays=False)
    same_replies = True

    def address_fields(self, players: Players) -> Fields:
        return friend_fields(players[kinds_of(players).index(FRIEND)].name, self.wins)

    def has_sent(self, moves: int) -> bool:
        return moves <= self.sent

    def merged(self, other: object) -> Self:
        return replace(self, sent=max(self.sent, other.sent)) if isinstance(other, ByLink) else self

    def wins_after(self, finished: Progress) -> tuple[int, ...]:
        """A draw counts for nobody."""
        before = self.wins or (0,) * finished.record.game.seats
        return tuple(n + (finished.outcome.of(seat) == "won") for seat, n in enumerate(before))
