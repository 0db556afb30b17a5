"""What kind of match it is. Each mode's own folder overrides what is different for it."""

from dataclasses import dataclass
from typing import Any, NamedTuple

from game.cast.characters import table_link
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.match.progress import Progress
from game.match.series import Series
from game.players.hints import Advice
from game.results.moment import Moment
from game.results.result import Result
from game.rules.cards import Cards
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View
from game.seats import Players

Data = dict[str, Any]


class Allows(NamedTuple):
    hints: bool = True
    odds: bool = True
    undo: bool = True
    level_change: bool = True
    new_deal: bool = True
    replay: bool = True  # of the deal, as practice
    sharing: bool = True  # of the deal or the position, as a link
    other_lengths: bool = True  # stopping a series early, or another round
    tastes: bool = True  # A character prefers some cards among equal moves.


class Finish(NamedTuple):
    """How a game ended for one seat."""

    progress: Progress
    series: Series  # with this game in it
    seat: int


class Mode:
    """A mode is an immutable value. A match changes by being given another."""

    day: str = ""  # the date that the result counts for, in place of its deal

    @property
    def allows(self) -> Allows:
        return Allows()

    def to_data(self) -> Data:
        """Return its part of a saved match, with the `origin` that game/modes.py reads it by."""
        raise NotImplementedError

    def index_key(self, game: Game, players: Players) -> str:
        """Return the words, if any, that the saved match can be found by besides its deal."""
        return ""

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        """Return a game's result as this mode counts it."""
        return plain

    def deals(self, record: Record) -> list[Record]:
        """Return the deals that a board of this game is for."""
        return [record.up_to(0)]

    def address(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        """Return the address that leads back to a position."""
        return table_link(record, players, speed, extra)

    def invitation(self, record: Record, players: Players, extra: Fields) -> str:
        """Return the link with which others play the same deals."""
        return self.address(record.up_to(0), players, None, extra)


@dataclass(frozen=True)
class Casual(Mode):
    """An ordinary game or series."""

    from_link: bool = False  # Its cards came in a link, so the game's tile doesn't continue it.

    def to_data(self) -> Data:
        return {"origin": "link" if self.from_link else "dealt"}

    def index_key(self, game: Game, players: Players) -> str:
        return "" if self.from_link else tile_key(game)


def tile_key(game: Game) -> str:
    """Return the index key of the matches that a game's tile may continue."""
    return f"own:{game.name}"


class Scripted(Mode):
    """A set position, as in a lesson or a puzzle. It is never saved, and counts nowhere."""

    plays_itself: bool = False

    @property
    def preset_moves(self) -> int:
        """How many opening moves came with the deal. Undo leaves them alone."""
        raise NotImplementedError

    def computer_move(self, progress: Progress) -> Move | None:
        """Return the move to make, if the computer isn't to think as its level does."""
        raise NotImplementedError

    def advice(self, progress: Progress, view: View) -> Advice:
        raise NotImplementedError

    def shown_cards(self, record: Record, view: View) -> Cards | None:
        """Return the cards on show that a game would hide, or None if it hides them here too."""
        return None
