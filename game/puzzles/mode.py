"""One try at a puzzle."""

from dataclasses import dataclass, replace

from game.formats.link_fields import Fields
from game.formats.record import Record
from game.match.match import Match
from game.match.mode import Allows, Scripted
from game.match.progress import Progress
from game.players.hints import Advice, Reason
from game.puzzles.puzzle import Puzzle, open_cards, slip
from game.puzzles.solver import best_move
from game.rules.cards import Cards
from game.rules.moves import Move
from game.rules.view import View
from game.seats import Players, seated
from game.storage.profile import Profile
from game.text.opened import Opened

PUZZLE_ID = "puzzle"


@dataclass(frozen=True)
class PuzzleTry(Scripted):
    puzzle: Puzzle
    plays_itself: bool = False  # to show the solution

    def start(self) -> Match:
        players = seated(self.puzzle.kinds)
        return Match(PUZZLE_ID, Progress.of(self.puzzle.record), players, mode=self)

    @property
    def allows(self) -> Allows:
        return Allows(odds=False, level_change=False, replay=False)

    @property
    def preset_moves(self) -> int:
        return len(self.puzzle.record.moves)

    def solved(self, progress: Progress) -> bool:
        """Whether the player has solved it.

        Whoever has been shown the solution hasn't solved it, even if they play its last card.
        """
        return not self.plays_itself and self.puzzle.reached_by(progress)

    def computer_move(self, progress: Progress) -> Move:
        """Return the exact best move. Every card is shown, so the computer plays exactly."""
        return best_move(progress.record.game, progress.steps[-1].state)

    def advice(self, progress: Progress, view: View) -> Advice:
        if slip(progress, self.preset_moves) is not None:
            return Advice(None, Reason("puzzle.too_late", {}))
        move = self.computer_move(progress)
        return Advice(move, Reason("puzzle.hint", {"card": move.card}))

    def shown_cards(self, record: Record, view: View) -> Cards:
        return open_cards(record, view)

    def address(self, record: Record, players: Players, speed: str | None, extra: Fields) -> str:
        """Return the puzzle's address. A try isn't saved, so its link is always to the start."""
        return self.puzzle.link(speed)


def show_solution(profile: Profile, match: Match) -> Opened | None:
    if not isinstance(match.mode, PuzzleTry):
        return None
    return Opened(replace(match.mode, plays_itself=True).start())
