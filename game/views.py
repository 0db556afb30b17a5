"""Builds what is said of a match: the plain view, then its mode's, then its board's."""

from game.coaching import lesson as lessons
from game.coaching.lesson import Lesson
from game.cups import views as cup_views
from game.cups.mode import InCup
from game.daily import views as daily
from game.daily.mode import Daily
from game.friends import views as friends
from game.friends.mode import ByLink
from game.invitations import views as boards
from game.invitations.mode import OnBoard
from game.match.match import Match
from game.match.mode import Mode
from game.puzzles import views as puzzles
from game.puzzles.mode import PuzzleTry
from game.storage.profile import Profile
from game.text.plain_ending import plain_ending
from game.text.plain_views import plain_heading, plain_table_text
from game.text.views import Ending, Heading, TableText
from game.text.wording import say
from game.visits import views as visits
from game.visits.mode import Visit


def _mode(match: Match) -> Mode:
    return match.mode.alone if type(match.mode) is OnBoard else match.mode


def heading_of(match: Match) -> Heading:
    heading = plain_heading(match)
    match _mode(match):
        case Daily() as mode:
            heading = daily.heading(heading, mode)
        case InCup() as mode:
            heading = cup_views.heading(heading, match, mode)
        case ByLink() as mode:
            heading = friends.heading(heading, match, mode)
        case Visit() as mode:
            heading = visits.heading(heading, match, mode)
        case Lesson() as mode:
            heading = lessons.heading(heading, mode)
        case PuzzleTry() as mode:
            heading = puzzles.heading(heading, mode.puzzle)
    if type(match.mode) is OnBoard:
        heading = boards.heading(heading, match, match.mode.with_game(match))
    return heading.tagged(say("games.practice")) if match.credit.practice else heading


def table_text_of(match: Match, moves: int | None = None) -> TableText:
    """Return the table's words after so many moves, by default all."""
    text = plain_table_text(match)
    match _mode(match):
        case Daily():
            text = daily.table_text(text)
        case InCup() as mode:
            text = cup_views.table_text(text, match, mode)
        case ByLink() as mode:
            text = friends.table_text(text, match, mode)
        case Visit() as mode:
            text = visits.table_text(text, match, mode, len(match.record.moves[:moves]))
        case Lesson() as mode:
            text = lessons.table_text(text, mode)
        case PuzzleTry() as mode:
            text = puzzles.table_text(text, mode.puzzle)
    if type(match.mode) is OnBoard:
        text = boards.table_text(text, match, match.mode.with_game(match))
    return text


def ending_of(match: Match, profile: Profile) -> Ending:
    ending = plain_ending(match, profile)
    match _mode(match):
        case Daily() as mode:
            ending = daily.ending(ending, match, mode, profile)
        case InCup() as mode:
            ending = cup_views.ending(ending, match, mode, profile)
        case ByLink() as mode:
            ending = friends.ending(ending, match, mode)
        case Visit() as mode:
            ending = visits.ending(ending, match, mode)
        case Lesson() as mode:
            ending = lessons.ending(ending, match, mode)
        case PuzzleTry() as mode:
            ending = puzzles.ending(ending, match, mode, profile)
    if type(match.mode) is OnBoard:
        ending = boards.ending(ending, match, match.mode.with_game(match), profile)
    return ending
