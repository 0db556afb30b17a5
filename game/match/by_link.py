"""What a device knows of a game by link, besides its moves."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from game.formats.fields import field, list_field, require
from game.formats.friend_fields import HIGHEST_COUNT, Friends, write_friends
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.formats.seating import HUMAN
from game.match.mode import Allows, Data, Mode
from game.match.progress import Progress
from game.rules.game import Game
from game.seats import Players, kinds_of, seen_from

INDEX_KEY = "by-link"
Counts = tuple[int, ...]  # by seat, or empty if all are 0


@dataclass(frozen=True)
class ByLink(Mode):
    sent: int = -1  # Others have had this many moves, or with -1 not even the deal.
    wins: Counts = ()  # in the same people's earlier games
    take_backs: Counts = ()  # undos that had shown something
    seat_changes: Counts = ()  # times that a device which had moved left this seat, or took it
    moved_from: int | None = None  # the seat from which this device last moved
    link_seat: int | None = None  # only while asking: the seat that links call `human`
    parted_at: int | None = None  # if the game has gone two ways: after how many moves

    @classmethod
    def from_data(cls, data: Data, record: Record, players: Players) -> tuple["ByLink", Players]:
        seat = kinds_of(players).index(HUMAN)
        sent = field(data, "sent", int, -1)
        require(data, "sent", -1 <= sent <= len(record.moves))
        # Format 3 didn't say who had moved, so the seat's own moves stand for this device's.
        known = field(data, "seat_known", bool, True)
        moved_from = field(data, "moved_from", int, seat if known and record.moves[seat:] else -1)
        require(data, "moved_from", -1 <= moved_from < len(players))
        parted_at = field(data, "parted_at", int, -1)
        mode = cls(
            sent=sent,
            wins=_read_counts(data, "wins", len(players)),
            take_backs=_read_counts(data, "take_backs", len(players)),
            seat_changes=_read_counts(data, "seat_changes", len(players)),
            moved_from=None if moved_from < 0 else moved_from,
            link_seat=None if known else seat,
            parted_at=None if parted_at < 0 else parted_at,
        )
        return mode, players if known else seen_from(players, None)

    def to_data(self) -> Data:
        return {
            "origin": "friend",
            "sent": self.sent,
            "seat_known": not self.asking,
            "moved_from": -1 if self.moved_from is None else self.moved_from,
            "parted_at": -1 if self.parted_at is None else self.parted_at,
            "wins": list(self.wins),
            "take_backs": list(self.take_backs),
            "seat_changes": list(self.seat_changes),
        }

    @property
    def allows(self) -> Allows:
        return Allows(
            hints=False,
            level_change=False,
            new_deal=not self.asking,
            replay=False,
            sharing=False,
            tastes=False,
        )

    def index_key(self, game: Game, players: Players) -> str:
        return INDEX_KEY

    def address(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        """Return the player's own address.

        It says which of its moves are unsent, since whoever else opens it gets them.
        """
        players = self.as_written(players)
        told = self.told(players)._replace(unsent=len(record.moves) - max(self.sent, 0))
        return super().address(record, players, speed, write_friends(told, kinds_of(players)))

    def told(self, players: Players) -> Friends:
        """Return what a link tells besides the position."""
        people = tuple(player.person for player in players)
        return Friends(people, self.wins, self.take_backs, self.seat_changes)

    @property
    def asking(self) -> bool:
        return self.link_seat is not None

    def after_undo(self, before: Progress, moves: int) -> "ByLink":
        """Return the mode with the undo counted.

        The others are told if the player had seen a flip, or a computer's reply.
        """
        game = before.record.game
        if not game.flips and len(before.record.moves) == moves + 1:
            return self
        return replace(self, take_backs=one_more(self.take_backs, game, before.turn(moves)))

    def wins_after(self, finished: Progress) -> Counts:
        """Return each seat's wins, with this game's. A draw counts for nobody."""
        winners = finished.outcome.winners
        return one_more(self.wins, finished.record.game, winners[0] if len(winners) == 1 else None)

    def as_written(self, players: Players) -> Players:
        return seen_from(players, self.link_seat) if self.asking else players

    def merged(self, other: "ByLink") -> "ByLink":
        return replace(
            self,
            sent=max(self.sent, other.sent),
            take_backs=_highest(self.take_backs, other.take_backs),
            seat_changes=_highest(self.seat_changes, other.seat_changes),
        )


def one_more(counts: Counts, game: Game, seat: int | None) -> Counts:
    before = counts or (0,) * game.seats
    return tuple(count + 1 if index == seat else count for index, count in enumerate(before))


def _highest(ours: Counts, theirs: Counts) -> Counts:
    return tuple(map(max, zip_longest(ours, theirs, fillvalue=0)))


def _read_counts(data: Data, name: str, seats: int) -> Counts:
    counts = list_field(data, name, int)
    require(data, name, len(counts) in (0, seats) and all(count >= 0 for count in counts))
    return tuple(min(count, HIGHEST_COUNT) for count in counts)
