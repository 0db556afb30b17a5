"""A cup: a board of several deals, which each person plays in order, whenever they like."""

from typing import NamedTuple

from game.formats.record import Record, deal_from_text, numbered
from game.formats.seating import FRIEND, HUMAN
from game.leaderboard.lines import MOST_DEALS
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game

USUAL_LENGTH = 3
USUAL_LEVEL = "hard"


class Cup(NamedTuple):
    first_deal: int
    length: int

    def deals(self, game: Game) -> list[Record]:
        """Links that were sent depend on this never changing."""
        later = (
            deal_from_text(game, f"{self.first_deal} {place}") for place in range(1, self.length)
        )
        return [numbered(game, self.first_deal), *later]


def check_table(game: Game, kinds: tuple[str, ...]) -> None:
    if not game.flips or kinds.count(HUMAN) != 1 or FRIEND in kinds:
        raise Malformed("error.cup")


def read_length(written: object) -> int:
    lengths = {str(length): length for length in range(1, MOST_DEALS + 1)}
    if str(written) not in lengths:
        raise Malformed("error.cup_length", length=excerpt(written), limit=MOST_DEALS)
    return lengths[str(written)]
