"""The kinds of match. Each match has exactly one occasion, which is never changed in place."""

from game.coaching.lesson import Lesson
from game.daily.occasion import Daily
from game.friends.occasion import ByLink
from game.match.casual import Casual
from game.puzzles.occasion import PuzzleTry
from game.visits.occasion import Visit

__all__ = ["ByLink", "Casual", "Daily", "Lesson", "Occasion", "PuzzleTry", "Visit"]

Occasion = Casual | Daily | ByLink | Lesson | PuzzleTry | Visit
