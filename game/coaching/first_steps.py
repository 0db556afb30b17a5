"""The first lesson: five small positions, each with one idea."""

from typing import NamedTuple

from game.players.hints import Advice, Reason
from game.rules.cards import Card, Cards
from game.rules.moves import Move
from game.rules.state import EventStates, State, Step
from game.rules.ten import Ten
from game.rules.view import Event, PastMove, View

ALL_THERE_IS = 30  # points


class Stage(NamedTuple):
    idea: str
    table: Cards
    hand: Cards
    answer: Card
    stock: Cards = ()  # Until there is one, nothing is flipped.
    other_hand: Cards = ()


STAGES = (
    Stage("ten", table=("7S", "KC"), hand=("3C", "6S"), answer="3C"),
    Stage("twin", table=("QC", "4C"), hand=("8S", "QS"), answer="QS"),
    Stage("red", table=("JC", "9H"), hand=("AC", "JS"), answer="AC"),
    Stage("flip", table=("4S", "KH"), hand=("6C",), answer="6C", stock=("KD",)),
    Stage(
        "spare",
        table=("TS",),
        hand=("AH", "5C"),
        answer="5C",
        stock=("7C", "2C"),
        other_hand=("9S", "5S"),
    ),
)


def stage_after(past: tuple[PastMove, ...]) -> Stage:
    """Return the stage that these moves have reached.

    A stage lasts until its answer is played. The last one lasts a turn each.
    """
    played = {past_move.move.card for past_move in past}
    return next((stage for stage in STAGES if stage.answer not in played), STAGES[-1])


class StagedTen(Ten):
    """Chinese Ten's turn, on cards that are laid out afresh for each stage."""

    def goals(self) -> dict[str, int]:
        return {"target": ALL_THERE_IS}

    def deal(self, deck: Cards) -> Step:
        return Step(_set_out(State(((), ()), (), (), ((), ()), turn=0), STAGES[0]))

    def _turn(self, state: State, seat: int, move: Move) -> EventStates:
        if state.stock:
            return super()._turn(state, seat, move)
        return self._land(
            state, move, Event("played", seat, move.card), Event("captured", seat, move.card)
        )

    def _pass(self, state: State, last: Event) -> State:
        stage = stage_after(state.past)
        before = stage_after(state.past[:-1])
        if before.other_hand:
            return state._replace(turn=1 if state.turn == 0 else None)
        return state if stage == before else _set_out(state, stage)


def _set_out(state: State, stage: Stage) -> State:
    return state._replace(
        hands=(stage.hand, stage.other_hand), table=stage.table, stock=stage.stock
    )


def advice(view: View) -> Advice:
    """Return the stage's sentence.

    The player finds the card. It is pointed out only once it is the last in the hand.
    """
    stage = stage_after(view.past)
    move = Move(stage.answer)
    facts = {"card": stage.answer, "cards": view.moves[move]}
    return Advice(move if len(view.hand) == 1 else None, Reason(f"first.{stage.idea}", facts))
