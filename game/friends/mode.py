"""What a device knows of a game by link, besides its moves."""

from dataclasses import dataclass, replace
from itertools import zip_longest

from game.formats.fields import field, list_field, require
from game.formats.friend_fields import HIGHEST_COUNT, Friends, write_friends
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.formats.seating import HUMAN
from game.friends.people import put_owner_in_seat
from game.friends.rematch import next_deal, next_order
from game.match.match import Match, deal_key
from game.match.mode import Allows, Data, Mode
from game.match.progress import Progress
from game.rules.game import Game
from game.seats import Players, kinds_of, seen_from
from game.storage import dealing
from game.storage.profile import Profile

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
        seat, sent = kinds_of(players).index(HUMAN), field(data, "sent", int, -1)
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

    def allows(self, match: Match) -> Allows:
        return Allows(
            hints=False,
            level_change=False,
            new_deal=not self.asking,
            replay=False,
            sharing=False,
            tastes=False,
        )

    @property
    def asking(self) -> bool:
        return self.link_seat is not None

    def may_send(self, match: Match) -> bool:
        """Whether it is for friends to go on, or to see the end."""
        return not self.asking and match.turn in (*match.friends, None)

    def unsent(self, match: Match) -> bool:
        return self.may_send(match) and len(match.record.moves) > self.sent

    def is_final(self, moves: int) -> bool:
        return moves <= self.sent

    def after_own_move(self, seat: int) -> "ByLink":
        return replace(self, moved_from=seat)

    def after_undo(self, before: Progress, moves: int) -> "ByLink":
        """The others are told if the player had seen a flip, or a computer's reply."""
        game = before.record.game
        if not game.flips and len(before.record.moves) == moves + 1:
            return self
        return replace(self, take_backs=one_more(self.take_backs, game, before.turn(moves)))

    def wins_after(self, finished: Progress) -> Counts:
        """A draw counts for nobody."""
        winners = finished.outcome.winners
        return one_more(self.wins, finished.record.game, winners[0] if len(winners) == 1 else None)

    def next_match(self, match: Match, profile: Profile) -> Match | None:
        """A rematch waits until the last move has been sent."""
        if not match.over or self.unsent(match):
            return None
        order, record = next_order(match), next_deal(match.record)
        wins = self.wins_after(match.progress)
        players = tuple(match.players[seat] for seat in order)
        if begun_by_friend := next(profile.games.find(deal_key(record, players)), None):
            return begun_by_friend
        mode = ByLink(wins=tuple(wins[seat] for seat in order))
        rematch = dealing.new_match(profile, record, players, mode)
        rematch.mark_begun()
        return dealing.start(profile, rematch)

    def as_written(self, players: Players) -> Players:
        return seen_from(players, self.link_seat) if self.asking else players

    def before_saving(self, match: Match, profile: Profile) -> None:
        """An answer to "Who are you?" may be a slip, so the seat is theirs once they have moved."""
        if self.moved_from in match.people:
            put_owner_in_seat(profile, match)

    def index_key(self, game: Game) -> str:
        return INDEX_KEY

    @property
    def has_others(self) -> bool:
        return True

    def has_more_to_do(self, match: Match) -> bool:
        return self.unsent(match)

    def is_same_link(self, match: Match, other: Match) -> bool:
        return match.people == other.people or self.asking or other.mode.asking

    def added_to(self, match: Match, copy: Match) -> Mode:
        return match.mode.merged(self) if isinstance(match.mode, ByLink) else match.mode

    def merged(self, other: "ByLink") -> "ByLink":
        return replace(
            self,
            sent=max(self.sent, other.sent),
            take_backs=_highest(self.take_backs, other.take_backs),
            seat_changes=_highest(self.seat_changes, other.seat_changes),
        )

    def told(self, match: Match, unsent: int = 0) -> Friends:
        """Return what a link tells besides the position."""
        people = tuple(player.person for player in match.players)
        return Friends(people, self.wins, self.take_backs, self.seat_changes, unsent)

    def address_fields(self, match: Match) -> Fields:
        told = self.told(match, unsent=len(match.record.moves) - max(self.sent, 0))
        return write_friends(told, kinds_of(self.as_written(match.players)))


def by_link(match: Match) -> ByLink:
    """Return the mode of a match that is known to have friends in it."""
    assert isinstance(match.mode, ByLink)
    return match.mode


def one_more(counts: Counts, game: Game, seat: int | None) -> Counts:
    before = counts or (0,) * game.seats
    return tuple(count + 1 if place == seat else count for place, count in enumerate(before))


def _highest(ours: Counts, theirs: Counts) -> Counts:
    return tuple(map(max, zip_longest(ours, theirs, fillvalue=0)))


def _read_counts(data: Data, name: str, seats: int) -> Counts:
    counts = list_field(data, name, int)
    require(data, name, len(counts) in (0, seats) and all(count >= 0 for count in counts))
    return tuple(min(count, HIGHEST_COUNT) for count in counts)
