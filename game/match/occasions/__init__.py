"""The kinds of match. Each match has exactly one occasion, which is never changed in place."""

from game.match.occasions.by_link import ByLink
from game.match.occasions.casual import Casual
from game.match.occasions.daily import Daily
from game.match.occasions.lesson import Lesson
from game.match.occasions.puzzle_try import PuzzleTry
from game.match.occasions.visit import Visit

__all__ = ["ByLink", "Casual", "Daily", "Lesson", "Occasion", "PuzzleTry", "Visit"]

Occasion = Casual | Daily | ByLink | Lesson | PuzzleTry | Visit
