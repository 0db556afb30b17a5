"""A lesson: a few turns, each with a sentence of advice."""

from dataclasses import dataclass
from typing import NamedTuple

from game.coaching import first_steps
from game.formats.link_fields import Fields
from game.formats.notation import read_cards
from game.formats.record import Record, numbered
from game.match.match import Match
from game.match.mode import Allows, Casual, Scripted
from game.match.progress import Progress
from game.match.table_setup import Setup
from game.players.hints import Advice, Reason
from game.players.levels import suggest
from game.rules.cards import DECK
from game.rules.errors import Malformed, excerpt
from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from game.rules.view import View
from game.seats import Players, seated, usual_players
from game.storage import dealing
from game.storage.profile import Profile
from game.text.actions import Action, TableAction
from game.text.views import Character, Choice, Ending, Heading, TableText
from game.text.wording import say

LESSON_ID = "lesson"
FIRST = "first"


class Start(NamedTuple):
    record: Record
    kinds: tuple[str, ...]


def _last_turns(game: Game, deal: int, played: str, *kinds: str) -> Start:
    return Start(numbered(game, deal)._replace(moves=tuple(map(Move, read_cards(played)))), kinds)


LESSONS = {
    FIRST: Start(Record(first_steps.StagedTen(2), DECK), ("human", "easy")),
    "ten-solo": _last_turns(
        TenSolo(1), 1888, "2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC", "human"
    ),
    "ten": _last_turns(Ten(4), 825, "QS 6C 3H 5C 2D 6D 2C 3S", "human", "easy", "medium", "hard"),
    "jiezhugan": _last_turns(
        Jiezhugan(2),
        41,
        "9H 9D TC 8S 5H 2H 2D 5C TD 9C 3S KC KS 3D AH 9S 3C 3H 8D 4C 6D 6C 8C JH JD 2C 5D 5S 2S TS "
        "4H TH JC QS 8H 6H QC JS 7D 4D 7S KD AC QH QD",
        "easy",
        "human",
    ),
}


@dataclass(frozen=True)
class Lesson(Scripted):
    name: str
    back_to: str = ""  # the id of a match to return to afterwards

    @property
    def allows(self) -> Allows:
        is_real = self.name != FIRST  # No record could hold the first lesson's cards.
        return Allows(
            hints=is_real,
            odds=is_real,
            level_change=False,
            replay=is_real,
            sharing=is_real,
            tastes=False,
        )

    @property
    def preset_moves(self) -> int:
        return len(LESSONS[self.name].record.moves)

    def computer_move(self, progress: Progress) -> Move | None:
        if self.name != FIRST:
            return None
        return suggest("hard", progress.record.game, progress.view(1), seed=0)

    def advice(self, progress: Progress, view: View) -> Advice:
        """Return Hard's move, since each of those can be explained in a sentence."""
        if self.name == FIRST:
            return first_steps.advice(view)
        game = progress.record.game
        move = suggest("hard", game, view, seed=0)
        taken = view.moves[move]
        if not game.flips:
            idea = "match" if taken else "lay"
        elif taken:
            idea = "face" if move.card[0] in "TJQK" else "ten"
        else:
            idea = "idle"
        return Advice(move, Reason(f"lesson.{idea}", {"card": move.card, "cards": taken}))

    def address(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        """Return the lesson's address. A reload begins the first lesson again."""
        if self.name != FIRST:
            return super().address(record, players, speed, {**extra, "back": self.back_to})
        fields = {"speed": speed, "back": self.back_to}
        query = "&".join(f"{name}={value}" for name, value in fields.items() if value)
        return f"#/learn/{FIRST}?{query}".removesuffix("?")


def open_lesson(name: str, reached: Record | None = None, back_to: str = "") -> Match:
    if name not in LESSONS:
        raise Malformed("error.route", route=excerpt(f"learn/{name}"))
    record, kinds = LESSONS[name]
    return Match(
        LESSON_ID, Progress.of(reached or record), seated(kinds), mode=Lesson(name, back_to)
    )


def first_real_game(profile: Profile) -> Match:
    game = Ten(Ten.seat_counts[-1])
    return dealing.deal(profile, Setup(game, usual_players(game, "easy")), Casual())


def heading(plain: Heading, lesson: Lesson) -> Heading:
    return plain._replace(title=say("lesson.name")) if lesson.name == FIRST else plain


def table_text(plain: TableText, lesson: Lesson) -> TableText:
    if lesson.name == FIRST:
        return plain._replace(opening="", target=first_steps.ALL_THERE_IS)
    return plain._replace(opening=say(f"game.{lesson.name}.aim"), caption=say("lesson.last_turns"))


def ending(plain: Ending, match: Match, lesson: Lesson) -> Ending:
    ending = _ending(plain, match, lesson)
    if lesson.back_to:
        back = Choice(Action.RESUME, "welcome.back", lesson.back_to)
        return ending._replace(main=(back,), others=())
    return ending


def _ending(plain: Ending, match: Match, lesson: Lesson) -> Ending:
    plain = plain._replace(face=Character("lin", "glad"), shared_notes=())
    if lesson.name == FIRST:
        kept_ace = Move(first_steps.STAGES[-1].answer) in match.record.moves
        return plain._replace(
            verdict=say("lesson.done"),
            notes=(say("first.kept_ace" if kept_ace else "first.gave_ace"),),
            main=(Choice(TableAction.PLAY_AGAIN, "first.play"),),
            others=(),
        )
    rest = (name for name in LESSONS if name not in (FIRST, lesson.name))
    return plain._replace(
        notes=(say("lesson.done"),),
        main=(Choice(TableAction.PLAY_AGAIN, "lesson.play"),),
        others=tuple(Choice(f"#/learn/{name}", f"lesson.learn_{name}") for name in rest),
    )
