"""A match's kind. Each kind's own folder overrides what is different for it."""

from typing import TYPE_CHECKING, Any, NamedTuple

from game.cast.characters import table_link
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.match.finish import Finish
from game.match.progress import Progress
from game.players.hints import Advice
from game.results.moment import Moment
from game.results.result import Result
from game.rules.cards import Cards
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View
from game.seats import Players

if TYPE_CHECKING:
    from game.match.match import Match
    from game.storage.profile import Profile

Data = dict[str, Any]


class Allows(NamedTuple):
    saving: bool = True
    hints: bool = True
    odds: bool = True
    level_change: bool = True
    new_deal: bool = True
    replay: bool = True  # of the deal, as practice
    retry: bool = False  # in place of New
    sharing: bool = True  # of the deal or the position, as a link
    inviting_any_time: bool = False  # If not, only a deal that may be shared, once it is over.
    other_lengths: bool = True  # stopping a series early, or another round
    tastes: bool = True
    talk: bool = True
    par: bool = True
    undo_after_end: bool = False  # If not, Undo after the end makes a practice copy.
    advice_each_turn: bool = False


class Mode:
    """A mode is an immutable value. A match changes by being given another."""

    def allows(self, match: "Match") -> Allows:
        return Allows()

    # The turns

    @property
    def preset_moves(self) -> int:
        """How many opening moves came with the deal. Undo leaves them alone."""
        return 0

    @property
    def plays_itself(self) -> bool:
        return False

    @property
    def asking(self) -> bool:
        """Whether the player has yet to say which seat is theirs. Until then, none is."""
        return False

    def is_final(self, moves: int) -> bool:
        """Whether the game, as far as this many moves, can no longer be taken back."""
        return False

    def has_passed(self, record: Record) -> bool:
        """Whether the match has left that game behind, though it doesn't hold it."""
        return False

    def after_own_move(self, seat: int) -> "Mode":
        return self

    def after_undo(self, before: Progress, moves: int) -> "Mode":
        return self

    def computer_move(self, match: "Match") -> Move | None:
        """Return the move to make, if the computer isn't to think as its level does."""
        return None

    def advice(self, match: "Match", view: View) -> Advice | None:
        """Return a hint, if it isn't to come from Expert."""
        return None

    def shown_cards(self, match: "Match", view: View) -> Cards | None:
        """Return the cards on show that a game would hide, or None if it hides them here too."""
        return None

    # The commands that all share

    def next_match(self, match: "Match", profile: "Profile") -> "Match | None":
        """Return what Play again leads to, if it isn't a new deal for the same table."""
        return None

    def replayed(self, match: "Match", profile: "Profile", moves: int) -> "Match | None":
        """Return what Replay leads to, if it isn't a practice copy."""
        return None

    def for_next_game(self, match: "Match", profile: "Profile") -> "Mode":
        """Return the mode with which a series goes on from its finished game."""
        return self

    # Saving and counting

    def to_data(self) -> Data:
        raise NotImplementedError("This mode is never saved.")

    def as_written(self, players: Players) -> Players:
        """Return the players as a save or a link has them."""
        return players

    def index_key(self, game: Game) -> str:
        """Return the word, if any, that the saved match can be found by besides its deal."""
        return ""

    @property
    def has_others(self) -> bool:
        """Whether people on other devices are in it."""
        return False

    def has_more_to_do(self, match: "Match") -> bool:
        """Whether it stays among the unfinished after its last move."""
        return False

    def shared_key(self, match: "Match") -> str:
        """Return the word in the index that its copies on other devices have too."""
        return match.deal_key

    def is_same_link(self, match: "Match", other: "Match") -> bool:
        """Whether a match with the same shared key is this one, opened on another device."""
        return False

    def added_to(self, match: "Match", copy: "Match") -> "Mode":
        """Return the match's mode, with what this one knows as the mode of its copy."""
        return match.mode

    def before_saving(self, match: "Match", profile: "Profile") -> None:
        """Do what is due after each change, even of a match that isn't saved."""

    @property
    def counts_for_day(self) -> str:
        return ""

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        """Return a game's result as this mode counts it."""
        return plain

    # Links and words

    def link(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        return table_link(record, self.as_written(players), speed, extra)

    def address(self, match: "Match", speed: str | None) -> str:
        return self.link(match.record, match.players, speed, self.address_fields(match))

    def address_fields(self, match: "Match") -> Fields:
        """Return what the player needs besides the position to go on in another browser."""
        return {}
