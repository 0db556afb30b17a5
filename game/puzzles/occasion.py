"""One try at a puzzle."""

from dataclasses import dataclass

from game.formats.link_fields import Fields
from game.formats.record import Record
from game.match.occasion import Allows, Defaults
from game.match.progress import Progress
from game.puzzles.puzzle import Puzzle
from game.seats import Players


@dataclass(frozen=True)
class PuzzleTry(Defaults):
    puzzle: Puzzle
    shows_solution: bool = False

    allows = Allows(
        saving=False,
        odds=False,
        level_change=False,
        par=False,
        undo_after_end=True,
        open_cards=True,
    )

    @property
    def preset_moves(self) -> int:
        return len(self.puzzle.record.moves)

    @property
    def plays_itself(self) -> bool:
        return self.shows_solution

    def link(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        """A try isn't saved, so its link is always to the start."""
        return self.puzzle.link(speed)

    def solved(self, progress: Progress) -> bool:
        """Whoever has been shown the solution hasn't solved it, even if they play its last card."""
        return not self.shows_solution and self.puzzle.reached_by(progress)
