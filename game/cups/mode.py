"""A cup as one match. Its game is the player's latest, and their earlier ones are on its board."""

from dataclasses import dataclass, replace
from zlib import crc32

from game.cups.cup import Cup, check_table, read_length
from game.formats.fields import field, require
from game.formats.link_fields import Fields
from game.formats.links import write_link
from game.formats.record import Record
from game.invitations.mode import OnBoard, board_of, joined, read_board
from game.match.casual import Casual
from game.match.match import Match
from game.match.mode import Allows, Data, Mode
from game.rules.game import Game
from game.seats import Players, kinds_of

INDEX_KEY = "cup"


def cup_key(cup: Cup, game: Game, players: Players) -> str:
    """Return the word that one cup is found by, on any device."""
    table = f"{cup.first_deal} {cup.length} {game.name} {sorted(game.rules)} {kinds_of(players)}"
    return f"{INDEX_KEY}:{crc32(table.encode()):08x}"


@dataclass(frozen=True, kw_only=True)
class InCup(OnBoard):
    cup: Cup
    key: str

    @classmethod
    def from_data(cls, data: Data, record: Record, players: Players) -> "InCup":
        cup = Cup(field(data, "cup_deal", int), read_length(field(data, "cup_length", int)))
        check_table(record.game, kinds_of(players))
        deals = cup.deals(record.game)
        board, numbers = read_board(data, deals, players), [deal.deal for deal in deals]
        require(data, "deal", record.deal in numbers[: len(board.own_line.entries) + 1])
        key = cup_key(cup, record.game, players)
        return cls(Casual(), board, numbers.index(record.deal), cup=cup, key=key)

    def to_data(self) -> Data:
        own = {"origin": "cup", "cup_deal": self.cup.first_deal, "cup_length": self.cup.length}
        return super().to_data() | own

    def allows(self, match: Match) -> Allows:
        return Allows(
            hints=False,
            odds=False,
            level_change=False,
            new_deal=False,
            replay=False,
            sharing=False,
            inviting_any_time=True,
        )

    def is_final(self, moves: int) -> bool:
        return True

    def has_passed(self, record: Record) -> bool:
        return any(deal.deck == record.deck for deal in self.cup.deals(record.game)[: self.place])

    def has_more_to_do(self, match: Match) -> bool:
        return len(self.with_game(match).own_line.entries) < self.cup.length

    def index_key(self, game: Game) -> str:
        return f"{INDEX_KEY} {self.key}"

    def shared_key(self, match: Match) -> str:
        return self.key

    def is_same_link(self, match: Match, other: Match) -> bool:
        return self.board.owner.id == board_of(other).owner.id

    def added_to(self, match: Match, copy: Match) -> Mode:
        if not isinstance(match.mode, InCup):
            return match.mode
        return replace(match.mode, board=joined(board_of(match), self.with_game(copy)))

    def invitation(self, match: Match, fields: Fields, speed: str | None = None) -> str:
        first, extra = self.cup.deals(match.game)[0], {"deals": str(self.cup.length), **fields}
        return write_link(first, kinds_of(match.players), speed, extra, route="cup")

    def address(self, match: Match, speed: str | None) -> str:
        """It holds no game under way, since going back to it would be an undo."""
        return self.invitation(match, {"board": self.with_game(match).packed()}, speed)


def in_cup(match: Match) -> InCup | None:
    return match.mode if isinstance(match.mode, InCup) else None
