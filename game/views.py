"""Builds what is said of a match: the plain view, then its mode's, then its board's."""

from typing import assert_never

from game.coaching import lesson as lessons
from game.coaching.lesson import Lesson
from game.cups import views as cup_views
from game.cups.cup import Cup
from game.daily import views as daily
from game.daily.mode import Daily
from game.friends import views as friends
from game.invitations import views as boards
from game.match.by_link import ByLink
from game.match.match import Match
from game.match.mode import Casual
from game.modes import mode_of
from game.puzzles import views as puzzles
from game.puzzles.mode import PuzzleTry
from game.storage.profile import Profile
from game.text.plain_ending import plain_ending
from game.text.plain_views import plain_heading, plain_table_text
from game.text.views import Character, Ending, Heading, TableText
from game.text.wording import say
from game.visits import views as visits
from game.visits.mode import Visit


def heading_of(match: Match) -> Heading:
    heading = plain_heading(match)
    match mode := mode_of(match):
        case Daily():
            heading = daily.heading(heading, mode)
        case Cup():
            heading = cup_views.heading(heading, match)
        case ByLink():
            heading = friends.heading(heading, match, mode)
        case Visit():
            heading = visits.heading(heading, match, mode)
        case Lesson():
            heading = lessons.heading(heading, mode)
        case PuzzleTry():
            heading = puzzles.heading(heading, mode.puzzle)
        case Casual():
            pass
        case _:
            assert_never(mode)
    if match.board and not isinstance(mode, Cup):
        heading = boards.heading(heading, match, match.board)
    return heading.tagged(say("games.practice")) if match.flags.practice else heading


def table_text_of(match: Match, moves: int | None = None) -> TableText:
    """Return the table's words after so many moves, by default all."""
    text = plain_table_text(match)
    match mode := mode_of(match):
        case Daily():
            text = daily.table_text(text)
        case Cup():
            text = cup_views.table_text(text, match)
        case ByLink():
            text = friends.table_text(text, match, mode)
        case Visit():
            text = visits.table_text(text, match, mode, len(match.record.moves[:moves]))
        case Lesson():
            text = lessons.table_text(text, mode)
        case PuzzleTry():
            text = puzzles.table_text(text, mode.puzzle)
        case Casual():
            pass
        case _:
            assert_never(mode)
    if match.board and not isinstance(mode, Cup):
        text = boards.table_text(text, match, match.board)
    return text


def ending_of(match: Match, profile: Profile) -> Ending:
    ending = plain_ending(match, profile)
    match mode := mode_of(match):
        case Daily():
            ending = daily.ending(ending, match, mode, profile)
        case Cup():
            ending = cup_views.ending(ending, match, profile)
        case ByLink():
            ending = friends.ending(ending, match, mode)
        case Visit():
            ending = visits.ending(ending, match, mode)
        case Lesson():
            ending = lessons.ending(ending, match, mode)
        case PuzzleTry():
            ending = puzzles.ending(ending, match, mode, profile)
        case Casual():
            pass
        case _:
            assert_never(mode)
    if match.board and not isinstance(mode, Cup):
        ending = boards.ending(ending, match, match.board, profile)
    if isinstance(ending.face, Character) and profile.settings["talk"] == "off":
        ending = ending._replace(face=ending.face._replace(says=""))
    return ending
