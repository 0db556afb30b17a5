"""The guided game: the last five turns of one deal."""

from dataclasses import dataclass

from game.formats.notation import read_cards
from game.formats.record import Record, numbered
from game.match.occasions.defaults import Allows, Defaults
from game.rules.moves import Move
from game.rules.ten import TenSolo

# This deal's turns teach in order: making ten, a face card, giving a card up, and a steal.
DEAL = 1888
OPENING = tuple(map(Move, read_cards("2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC")))


@dataclass(frozen=True)
class Lesson(Defaults):
    allows = Allows(saving=False, par=False, undo_after_end=True, guide=True)

    @property
    def preset_moves(self) -> int:
        return len(OPENING)

    @property
    def start(self) -> Record:
        return numbered(TenSolo(1), DEAL)._replace(moves=OPENING)
