"""The first lesson: five small positions, each with one idea, and then a real game."""

from dataclasses import dataclass
from typing import NamedTuple

from game.formats.link_fields import Fields
from game.formats.record import Record
from game.formats.seating import HUMAN
from game.match.casual import Casual
from game.match.match import Match
from game.match.occasion import Allows, Occasion
from game.match.progress import Progress
from game.match.table_setup import Setup
from game.players.hints import Advice, Reason
from game.players.levels import suggest
from game.rules.cards import DECK, Card, Cards
from game.rules.moves import Move
from game.rules.state import EventStates, State, Step
from game.rules.ten import Ten
from game.rules.view import Event, PastMove, View
from game.seats import Players, seated, usual_players
from game.storage import dealing
from game.storage.profile import Profile
from game.text.actions import TableAction
from game.text.summary import Choice, Summary
from game.text.wording import say

NAME = "first"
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
    """A stage lasts until its answer is played. The last one lasts a turn each."""
    played = {one.move.card for one in past}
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
        stage, before = stage_after(state.past), stage_after(state.past[:-1])
        if before.other_hand:
            return state._replace(turn=1 if state.turn == 0 else None)
        return state if stage == before else _set_out(state, stage)


def _set_out(state: State, stage: Stage) -> State:
    return state._replace(
        hands=(stage.hand, stage.other_hand), table=stage.table, stock=stage.stock
    )


@dataclass(frozen=True)
class FirstSteps(Occasion):
    def allows(self, match: Match) -> Allows:
        return Allows(
            saving=False,
            hints=False,
            odds=False,
            level_change=False,
            replay=False,
            sharing=False,
            talk=False,
            undo_after_end=True,
            advice_each_turn=True,
        )

    def computer_move(self, match: Match) -> Move:
        return suggest("hard", match.game, match.progress.view(1), seed=0)

    def advice(self, match: Match, view: View) -> Advice:
        """The player finds the card. It is pointed out only once it is the last in the hand."""
        stage = stage_after(view.past)
        move = Move(stage.answer)
        facts = {"card": stage.answer, "cards": view.moves[move]}
        return Advice(move if len(view.hand) == 1 else None, Reason(f"first.{stage.idea}", facts))

    def next_match(self, match: Match, profile: Profile) -> Match:
        game = Ten(Ten.seat_counts[-1])
        return dealing.deal(profile, Setup(game, usual_players(game, "easy")), Casual())

    def link(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        """No record could hold these cards, so a reload begins the lesson again."""
        return f"#/learn/{NAME}?speed={speed}" if speed else f"#/learn/{NAME}"

    def describe(self, summary: Summary, match: Match, profile: Profile | None) -> None:
        stage = stage_after(match.progress.view(0).past)
        summary.title, summary.goal = say("lesson.name"), ALL_THERE_IS
        if match.over:
            gave_the_ace = stage.answer not in (move.card for move in match.record.moves)
            summary.verdict, summary.face = say("lesson.done"), ("lin", "glad")
            summary.notes = [say("first.gave_ace" if gave_the_ace else "first.kept_ace")]
            summary.main, summary.others = [Choice(TableAction.PLAY_AGAIN, "first.play")], []


def open_first_steps(id: str) -> Match:
    progress = Progress.of(Record(StagedTen(2), DECK))
    return Match(id, progress, seated([HUMAN, "easy"]), occasion=FirstSteps())
