"""The blind form of Jiezhugan: turn your packet's top card, and put winnings back under it."""

import re

from game.rules.cards import FACE_DOWN, Cards, Move, blocks
from game.rules.errors import Illegal
from game.rules.game import Event, EventStates, Game, State, Step, View, laid, replaced
from game.rules.jiezhugan import links


class Train(Game):
    name = "train"
    seat_counts = range(2, 6)
    blind = True
    lengths = ("turns-80", "turns-40", "turns-200", "")

    def knows(self, rule: str) -> bool:
        return bool(re.fullmatch(r"turns-[1-9][0-9]{0,8}", rule))

    @property
    def limit(self) -> int | None:
        return min((int(rule.removeprefix("turns-")) for rule in self.rules), default=None)

    def deal(self, deck: Cards) -> Step:
        return Step(self.start(blocks(deck, self.seats)))

    def start(self, packets: tuple[Cards, ...]) -> State:
        state = State(packets, (), (), ((),) * self.seats, 0)
        return state._replace(first_met={_position(state): 0})

    def takes(self, table: Cards, move: Move) -> Cards:
        return sum(links(table, move, chain=False), ())[:-1]

    def scores(self, state: State) -> tuple[int, ...]:
        return tuple(map(len, state.hands))

    def view(self, state: State, seat: int) -> View:
        return super().view(state, seat)._replace(hand=(FACE_DOWN,) * bool(state.hands[seat]))

    def play(self, state: State, move: Move) -> Step:
        if state.turn is not None and move[:2] != state.hands[state.turn][0]:
            raise Illegal("error.not_on_top", card=move[:2], seat=state.turn)
        return super().play(state, move)

    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        taken, row = self.takes(state.table, move), state.table
        yield Event("played", seat, move), laid(state, move)
        if taken:
            hands = replaced(state.hands, seat, (*state.hands[seat], move, *reversed(taken)))
            state = state._replace(hands=hands, table=row[: -len(taken)])
            yield Event("captured", seat, move, (*taken, move), len(taken) + 1), state

    def _pass(self, state: State, last: Event) -> State:
        if not last.cards:  # whoever collects goes again
            state = super()._pass(state, last)
        assert state.first_met is not None
        repeated = state.first_met.setdefault(_position(state), state.turns) < state.turns
        if repeated or state.turns == self.limit or sum(map(bool, state.hands)) < 2:
            return state._replace(turn=None)
        return state


def _position(state: State) -> str:
    """By ranks, with the seat to move."""
    return " ".join("".join(cards)[::2] for cards in (*state.hands, state.table)) + f" {state.turn}"
