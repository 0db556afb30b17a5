"""A guided game."""

from dataclasses import dataclass

from game.coaching import first_steps, guide
from game.coaching.scripts import SCRIPTS
from game.formats.notation import read_cards
from game.formats.record import Record, numbered
from game.match.match import Match
from game.match.occasion import Allows, Occasion
from game.match.progress import Progress
from game.players.hints import Advice, Reason
from game.rules import GAMES
from game.rules.errors import Malformed, excerpt
from game.rules.moves import Move
from game.rules.view import View
from game.seats import seated
from game.storage.profile import Profile
from game.text.actions import TableAction
from game.text.summary import Choice, Summary
from game.text.wording import say

LESSON_ID = "lesson"


@dataclass(frozen=True)
class Lesson(Occasion):
    game: str = "ten-solo"

    def allows(self, match: Match) -> Allows:
        return Allows(
            saving=False,
            level_change=False,
            tastes=False,
            talk=False,
            par=False,
            undo_after_end=True,
            advice_each_turn=True,
        )

    @property
    def preset_moves(self) -> int:
        return len(SCRIPTS[self.game].opening.split())

    def advice(self, match: Match, view: View) -> Advice:
        move, target = guide.guided_move(match, -1), match.game.goals().get("target")
        facts = {"card": move.card, "cards": view.moves[move], "count": target}
        return Advice(move, Reason(f"lesson.{guide.idea(match)}", facts))

    def describe(self, summary: Summary, match: Match, profile: Profile | None) -> None:
        summary.caption = say("lesson.last_turns")
        summary.notes, summary.shared_notes = [say("lesson.done")], []
        summary.face = "lin", "glad"
        summary.main = [Choice(TableAction.PLAY_AGAIN, "lesson.play")]
        rest = (name for name in SCRIPTS if name != self.game)
        summary.others = [Choice(f"#/learn/{name}", f"lesson.learn_{name}") for name in rest]


def open_lesson(game: str, reached: Record | None = None) -> Match:
    if game == first_steps.NAME:
        return first_steps.open_first_steps(LESSON_ID)
    if not (script := SCRIPTS.get(game)):
        raise Malformed("error.route", route=excerpt(f"learn/{game}"))
    start = numbered(GAMES[game](len(script.kinds)), script.deal)
    start = start._replace(moves=tuple(map(Move, read_cards(script.opening))))
    return Match(
        LESSON_ID, Progress.of(reached or start), seated(script.kinds), occasion=Lesson(game)
    )
