"""What is true of an occasion unless its own module says otherwise."""

from typing import ClassVar, NamedTuple, Self

from game.cast.characters import table_link
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.match.finish import Finish
from game.match.progress import Progress
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game
from game.seats import Players


class Allows(NamedTuple):
    saving: bool = True
    hints: bool = True
    odds: bool = True
    level_change: bool = True
    replays: bool = True  # The deal can be played again, or passed on as a link.
    other_lengths: bool = True  # A series can be stopped early, or go on for another round.
    tastes: bool = True  # Among equal moves, each character picks the one that it likes.
    par: bool = True  # In solo, par is shown and the play is rated.
    undo_after_end: bool = False  # Otherwise Undo after the end makes a practice copy.
    guide: bool = False  # Every turn comes with advice.
    open_cards: bool = False  # Every card is shown, so the computer plays exactly.


class Defaults:
    allows: ClassVar[Allows] = Allows()

    @property
    def preset_moves(self) -> int:
        """How many opening moves came with the deal. Undo leaves them alone."""
        return 0

    @property
    def plays_itself(self) -> bool:
        return False

    def index_key(self, game: Game) -> str:
        """Return the word, if any, that the saved match can be found by besides its deal."""
        return ""

    def link(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        return table_link(record, players, speed, extra)

    def address_fields(self, record: Record, players: Players) -> Fields:
        """Return what the player needs besides the position to go on in another browser."""
        return {}

    def has_sent(self, moves: int) -> bool:
        """Whether another device has been sent the game as far as this many moves."""
        return False

    def merged(self, other: object) -> Self:
        """Return this with what the occasion of another copy of the match knows."""
        return self

    def after_undo(self, before: Progress, moves: int) -> Self:
        return self

    def counted(self, result: Result, now: Moment, finish: Finish) -> Result | None:
        """Return a result as this occasion counts it, or None if it doesn't."""
        return result
