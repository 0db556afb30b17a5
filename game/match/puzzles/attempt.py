"""One try at a puzzle, as a match."""

from collections.abc import Iterator

from game.match.match import Match
from game.match.puzzles.puzzle import Puzzle
from game.match.puzzles.solver import best_move, result, results
from game.match.seats import seated
from game.rules.cards import Cards
from game.rules.moves import Move
from game.rules.view import View


class Attempt(Match):
    def __init__(self, puzzle: Puzzle, automatic: bool = False) -> None:
        """If it is automatic, the solution plays itself."""
        self.puzzle, self.seat = puzzle, puzzle.start.turn or 0
        seats = range(puzzle.record.game.seats)
        players = seated("human" if seat == self.seat else "expert" for seat in seats)
        super().__init__("puzzle", puzzle.record, players, origin="puzzle")
        self.given = len(puzzle.record.moves)
        self.automatic = automatic

    @property
    def reached_result(self) -> int:
        return result(self.game, self.scores, self.seat)

    @property
    def solved(self) -> bool:
        return self.over and self.reached_result >= self.puzzle.goal

    def link(self, moves: int | None = None, speed: str | None = None) -> str:
        """Always to the start."""
        if self.puzzle.number:
            return f"#/puzzle/{self.puzzle.number}" + (f"?speed={speed}" if speed else "")
        return super().link(self.given, speed).replace("#/play", "#/puzzle")

    def thoughts(self, seat: int) -> Iterator[Move]:
        yield best_move(self.game, self._steps[-1].state)

    def open_cards(self, view: View) -> Cards:
        """What a game would hide: the stock from its top, or the other hand."""
        deck = self.record.deck
        return deck[len(deck) - view.stock_size :] if self.game.flips else view.unseen()

    def slip(self) -> int | None:
        """How many moves had been made before the one that put the goal out of reach."""
        for moves in self.decisions():
            if (
                results(self.game, self._steps[moves].state)[self.record.moves[moves]]
                < self.puzzle.goal
            ):
                return moves
        return None
