"""The marks that decide what a game is worth."""

from typing import NamedTuple

from game.results.result import Result


class Flags(NamedTuple):
    begun: bool = False  # The match holds something that a person would mind losing.
    copy_of: str = ""  # the id of a match that had the deal first
    assisted: bool = False
    practice: bool = False
    claimed: bool = False  # Format 4 let a player take a board's line for their own game.
    levels_used: tuple[str, ...] = ()
    counted: bool = False  # The game's end has been through counting, whatever it earned.
    result: Result | None = None  # a copy, from which the log can be restored
    par: int = 0

    def merged(self, other: "Flags") -> "Flags":
        """Return the flags of two copies as one.

        A game that has been counted isn't made practice by a copy that learned of its result.
        """
        return self._replace(
            begun=self.begun or other.begun,
            assisted=self.assisted or other.assisted,
            practice=self.practice or (other.practice and not self.counted),
            levels_used=tuple(dict.fromkeys((*self.levels_used, *other.levels_used))),
        )

    def for_next_game(self) -> "Flags":
        return Flags(self.begun, self.copy_of)
