"""The blind form of Jiezhugan: turn your top card. A catch goes under the packet, or in a pail."""

from functools import cached_property
from typing import ClassVar

from game.rules.cards import DECK, FACE_DOWN, Card, Cards, blocks
from game.rules.errors import Illegal
from game.rules.game import Game
from game.rules.jiezhugan import links
from game.rules.moves import Move
from game.rules.options import Number, Switch
from game.rules.outcome import Reason
from game.rules.state import EventStates, State, Step, collected, laid, replaced
from game.rules.view import Event

TURNS = Number("turns", allowed=range(1, 10**9), offered=(40, 80, 200, None))
JACK_HOOK = Switch("jack-hook")
PAIL = Switch("pail", replaces=TURNS)


class Train(Game):
    name = "train"
    letter = "k"
    seat_counts = range(2, 6)
    options = (PAIL, TURNS, JACK_HOOK)
    presets: ClassVar = {
        "pail": ("pail",),
        "short": ("turns-40",),
        "longer": ("turns-80",),
        "to_the_end": (),
    }
    blind = True

    @cached_property
    def limit(self) -> int | None:
        """The most turns that a game can take."""
        return len(DECK) if self.has_pails else TURNS.value(self.rules)

    @cached_property
    def has_pails(self) -> bool:
        return PAIL.value(self.rules)

    def deal(self, deck: Cards) -> Step:
        return Step(self.start(blocks(deck, self.seats)))

    def start(self, packets: tuple[Cards, ...]) -> State:
        state = State(packets, (), (), ((),) * self.seats, 0)
        return state._replace(met=state.met.adding(_position(state)))

    def takes(self, table: Cards, card: Card, target: Card | None = None) -> Cards:
        if card[0] == "J" and JACK_HOOK.value(self.rules):
            return table
        return sum(links(table, card, chain=False), ())[:-1]

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.piles if self.has_pails else state.hands))

    def play(self, state: State, move: Move) -> Step:
        """Return the turn's step.

        The move may name the top card, or leave it face down as a view does.
        """
        if state.turn is not None:
            top = state.hands[state.turn][0]
            if move.card not in (top, FACE_DOWN):
                raise Illegal("error.not_on_top", card=move.card, seat=state.turn)
            move = move._replace(card=top)
        return super().play(state, move)

    def _seen_hand(self, hand: Cards) -> Cards:
        return (FACE_DOWN,) if hand else ()

    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        card = move.card
        row = state.table
        yield Event("played", seat, card), laid(state, card)
        if taken := self.takes(row, card):
            if self.has_pails:
                state = collected(laid(state, card), seat, (*taken, card))
            else:
                hands = replaced(state.hands, seat, (*state.hands[seat], card, *reversed(taken)))
                state = state._replace(hands=hands, table=row[: -len(taken)])
            yield Event("captured", seat, card, (*taken, card), len(taken) + 1), state

    def _pass(self, state: State, last: Event) -> State:
        goes_again = last.cards and state.hands[last.seat]
        if not goes_again:
            state = super()._pass(state, last)
        if self.has_pails:
            return state
        position = _position(state)
        if state.met.has(position) or state.turns == self.limit or _one_is_left(state):
            return state._replace(turn=None)
        return state._replace(met=state.met.adding(position))

    def _reason(self, state: State) -> Reason:
        if self.has_pails:
            return "highest_score"
        if _one_is_left(state):
            return "last_one_in"
        return "limit" if state.turns == self.limit else "repeated"


def _one_is_left(state: State) -> bool:
    return sum(map(bool, state.hands)) < 2


def _position(state: State) -> str:
    """Return the position by ranks, with the seat to move."""
    return " ".join("".join(cards)[::2] for cards in (*state.hands, state.table)) + f" {state.turn}"
