"""What one seat may know: all that the page and the computer players are given."""

from typing import Literal, NamedTuple

from game.rules.cards import DECK, Card, Cards
from game.rules.moves import Move
from game.rules.outcome import Outcome


class PastMove(NamedTuple):
    seat: int
    table: Cards  # before it
    move: Move


class View(NamedTuple):
    seat: int
    hand: Cards  # sorted, so that it says nothing of the deck's order
    hand_sizes: tuple[int, ...]
    table: Cards
    stock_size: int
    piles: tuple[Cards, ...]
    scores: tuple[int, ...]
    turn: int | None
    past: tuple[PastMove, ...]
    turns: int
    # The seat's legal moves, if it is to move, with the table cards that each would capture.
    moves: dict[Move, Cards]
    outcome: Outcome | None
    bottom: Card | None  # of the stock, if this seat has seen it

    def without_hand(self) -> "View":
        """Return what someone in no seat may know."""
        return self._replace(hand=(), moves={}, bottom=None)

    def unseen(self) -> Cards:
        seen = {*self.hand, self.bottom}.union(self.table, *self.piles)
        return tuple(card for card in DECK if card not in seen)


class Event(NamedTuple):
    """`card` lands on the table (played, flipped), or brings `cards` to the pile of `seat`."""

    kind: Literal["played", "flipped", "captured", "chained", "stolen", "awarded"]
    seat: int
    card: Card
    cards: Cards = ()
    worth: int = 0
    pair: Cards = ()  # in a row, the two cards of one rank that made this capture
    payment: int = 0  # what each other seat pays for this capture
