"""The cup as a mode. Its match is at the player's latest game, and the rest are on its board."""

from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

from game.formats.fields import field, require
from game.formats.link_fields import Fields
from game.formats.links import write_link
from game.formats.record import Record, deal_from_text, numbered
from game.formats.seating import FRIEND, HUMAN
from game.leaderboard.lines import MOST_DEALS
from game.match.mode import Allows, Data, Mode
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game
from game.seats import Players, kinds_of

INDEX_KEY = "cup"
USUAL_LENGTH = 3
USUAL_LEVEL = "hard"


@dataclass(frozen=True)
class Cup(Mode):
    first_deal: int
    length: int

    @classmethod
    def from_data(cls, data: Data, game: Game, players: Players) -> "Cup":
        check_table(game, kinds_of(players))
        require(data, "board", "board" in data)
        return cls(field(data, "cup_deal", int), read_length(field(data, "cup_length", int)))

    def to_data(self) -> Data:
        return {"origin": "cup", "cup_deal": self.first_deal, "cup_length": self.length}

    @property
    def allows(self) -> Allows:
        return Allows(
            hints=False,
            odds=False,
            undo=False,
            level_change=False,
            new_deal=False,
            replay=False,
            sharing=False,
        )

    def index_key(self, game: Game, players: Players) -> str:
        """Return a word for all cups, and one for this cup on any device."""
        table = f"{game.name} {sorted(game.rules)} {kinds_of(players)}"
        checksum = crc32(f"{self.first_deal} {self.length} {table}".encode())
        return f"{INDEX_KEY} {INDEX_KEY}:{checksum:08x}"

    def deals(self, record: Record) -> list[Record]:
        return list(cup_deals(self, record.game))

    def address(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        """Return the cup's address.

        It holds no game under way, since going back to it would be an undo.
        """
        fields = {"deals": str(self.length), **extra}
        return write_link(self.deals(record)[0], kinds_of(players), speed, fields, route="cup")


@lru_cache(maxsize=4)
def cup_deals(cup: Cup, game: Game) -> tuple[Record, ...]:
    """Return a cup's deals in order. Links that were sent depend on this never changing."""
    later = (deal_from_text(game, f"{cup.first_deal} {index}") for index in range(1, cup.length))
    return numbered(game, cup.first_deal), *later


def check_table(game: Game, kinds: tuple[str, ...]) -> None:
    if not game.flips or kinds.count(HUMAN) != 1 or FRIEND in kinds:
        raise Malformed("error.cup")


def read_length(written: object) -> int:
    lengths = {str(length): length for length in range(1, MOST_DEALS + 1)}
    if str(written) not in lengths:
        raise Malformed("error.cup_length", length=excerpt(written), limit=MOST_DEALS)
    return lengths[str(written)]
