"""A guided game: the last few turns of one deal."""

from dataclasses import dataclass
from typing import NamedTuple

from game.formats.notation import read_cards
from game.formats.record import Record, numbered
from game.match.occasion import Allows, Defaults
from game.rules import GAMES
from game.rules.moves import Move


class Script(NamedTuple):
    kinds: tuple[str, ...]
    deal: int
    opening: str  # These cards have been played already.
    ideas: tuple[str, ...]  # Whoever follows the guide meets one each turn, in this order.


SCRIPTS = {
    "ten-solo": Script(
        ("human",),
        1888,
        "2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC",
        ("ten", "face", "idle", "steal", "red"),
    ),
    "ten": Script(
        ("human", "easy", "medium", "hard"),
        825,
        "QS 6C 3H 5C 2D 6D 2C 3S",
        ("ten", "flip", "aces", "target"),
    ),
    "jiezhugan": Script(
        ("easy", "human"),
        41,
        "9H 9D TC 8S 5H 2H 2D 5C TD 9C 3S KC KS 3D AH 9S 3C 3H 8D 4C 6D 6C 8C JH JD 2C 5D 5S 2S TS "
        "4H TH JC QS 8H 6H QC JS 7D 4D 7S KD AC QH QD",
        ("match", "lay", "longer", "pile"),
    ),
}


@dataclass(frozen=True)
class Lesson(Defaults):
    game: str = "ten-solo"

    allows = Allows(
        saving=False, level_change=False, tastes=False, par=False, undo_after_end=True, guide=True
    )

    @property
    def script(self) -> Script:
        return SCRIPTS[self.game]

    @property
    def preset_moves(self) -> int:
        return len(self.script.opening.split())

    @property
    def start(self) -> Record:
        kinds, deal, opening, _ = self.script
        moves = tuple(map(Move, read_cards(opening)))
        return numbered(GAMES[self.game](len(kinds)), deal)._replace(moves=moves)
