"""What every game has in common."""

from abc import ABC, abstractmethod
from typing import ClassVar, Literal, Self

from game.rules.cards import RANKS, Card, Cards, in_order, without
from game.rules.errors import Illegal, Malformed, excerpt
from game.rules.moves import Move
from game.rules.options import Option, Rules, Switch
from game.rules.outcome import Outcome, Reason
from game.rules.state import EventStates, State, Step, replaced
from game.rules.view import Event, PastMove, View


class Game(ABC):
    """One game's rules, for a number of seats and a choice of house rules."""

    name: ClassVar[str]
    letter: ClassVar[str]  # stands for it in stored results, so it never changes
    seat_counts: ClassVar[range]
    options: ClassVar[tuple[Option, ...]] = ()
    presets: ClassVar[dict[str, Rules]] = {}  # named sets of house rules
    next_preset: ClassVar[str] = ""  # offered on the result of a game with no house rules
    unit: ClassVar[Literal["points", "cards"]] = "cards"  # what a score counts
    flips: ClassVar[bool] = False  # a card is flipped from a stock at each turn
    blind: ClassVar[bool] = False  # hands are face down, so nobody chooses anything

    def __init__(self, seats: int, rules: Rules = ()) -> None:
        if seats not in self.seat_counts:
            allowed = ", ".join(map(str, self.seat_counts))
            raise Malformed("error.seats", game=self.name, seats=excerpt(seats), allowed=allowed)
        for rule in rules:
            if not any(option.accepts(rule) for option in self.options):
                raise Malformed("error.rule", game=self.name, rule=excerpt(rule))
        for option in self.options:
            given = [rule for rule in rules if option.accepts(rule)]
            if given and isinstance(option, Switch) and option.replaces:
                given += filter(option.replaces.accepts, rules)
            if len(set(given)) > 1:
                raise Malformed("error.rule_twice", rule=given[0], second=given[1])
        self.seats = seats
        self.rules = rules

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self.name, self.seats, self.rules) == (other.name, other.seats, other.rules)

    def __hash__(self) -> int:
        return hash((self.name, self.seats, self.rules))

    @classmethod
    def usual(cls, seats: int | None = None) -> Self:
        rules = tuple(rule for option in cls.options for rule in option.usual_rules)
        return cls(seats or cls.seat_counts[0], rules)

    @classmethod
    def suggested(cls, seats: int | None = None) -> Self:
        """Return the game as it is offered to someone who has chosen nothing: its first preset."""
        return cls(seats or cls.seat_counts[0], next(iter(cls.presets.values()), ()))

    @property
    def leading_helps(self) -> bool:
        """Whether seat 0 is the better one. By default, the person gets the better seat."""
        return True

    @property
    def inflated(self) -> bool:
        """Whether the house rules let a seat score more than the standard game does."""
        return False

    @abstractmethod
    def deal(self, deck: Cards) -> Step: ...

    @abstractmethod
    def takes(self, table: Cards, card: Card, target: Card | None = None) -> Cards:
        """Return the table cards that a card would capture."""

    @abstractmethod
    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        """Finish a legal move, whose card has already left the hand."""

    def _pass(self, state: State, last: Event) -> State:
        """Give the turn to the next seat that holds a card."""
        mover = state.turn or 0
        order = ((mover + ahead) % self.seats for ahead in range(1, self.seats + 1))
        return state._replace(turn=next((other for other in order if state.hands[other]), None))

    def _targets(self, table: Cards, card: Card) -> Cards:
        """Return the table cards that a move may name."""
        return ()

    def _reason(self, state: State) -> Reason:
        return "highest_score"

    def worth(self, cards: Cards) -> int:
        return len(cards)

    def gain(self, cards: Cards) -> int:
        """Return what one capture of these cards adds to a score, with any payment for it."""
        return self.worth(cards)

    def goals(self) -> dict[str, int]:
        """Return named scores to aim for, lowest first."""
        return {}

    def taken_together(self, table: Cards) -> Cards:
        """Return the table cards that a special opening has joined, so that one card takes them
        all.
        """
        return ()

    def pairing_group(self, card: Card) -> int:
        """Return a number that is the same for cards that can capture each other."""
        return RANKS.index(card[0])

    def distinct_moves(self, state: State) -> list[Move]:
        """Return each card in the hand as dealt, and after it each target but its default."""
        return [
            Move(card, target)
            for card in state.hands[state.turn or 0]
            for target in (None, *self._targets(state.table, card)[1:])
        ]

    def play(self, state: State, move: Move) -> Step:
        seat = state.turn
        card = move.card
        if seat is None:
            raise Illegal("error.over")
        if card not in state.hands[seat]:
            raise Illegal("error.not_held", card=card, seat=seat)
        if move.target and move.target not in self._targets(state.table, card):
            raise Illegal("error.cannot_take", card=card, other=move.target)
        hands = replaced(state.hands, seat, without(state.hands[seat], (card,)))
        past = () if self.blind else (*state.past, PastMove(seat, state.table, move))
        state = state._replace(hands=hands, past=past, turns=state.turns + 1)
        event_states = tuple(self._turn(state, seat, move))
        last, state = event_states[-1]
        return Step(self._pass(state, last), event_states)

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(self.worth, state.piles))

    def winners(self, scores: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(scores) if score == max(scores))

    def outcome(self, state: State) -> Outcome | None:
        if state.turn is not None:
            return None
        return Outcome(self.winners(self.scores(state)), self._reason(state))

    def view(self, state: State, seat: int, mid_turn: bool = False) -> View:
        """Return what one seat may know. Between a turn's events, nobody has a move to make."""
        hand = self._seen_hand(state.hands[seat])
        moves = {
            Move(card, target): self.takes(state.table, card, target)
            for card in (hand if state.turn == seat and not mid_turn else ())
            for target in (None, *self._targets(state.table, card))
        }
        return View(
            seat=seat,
            hand=hand,
            hand_sizes=tuple(map(len, state.hands)),
            table=state.table,
            stock_size=len(state.stock),
            piles=state.piles,
            scores=self.scores(state),
            turn=state.turn,
            past=state.past,
            turns=state.turns,
            moves=moves,
            outcome=self.outcome(state),
            bottom=self._seen_bottom(state, seat),
        )

    def _seen_hand(self, hand: Cards) -> Cards:
        return in_order(hand)

    def _seen_bottom(self, state: State, seat: int) -> Card | None:
        return None
