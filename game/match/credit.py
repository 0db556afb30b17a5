"""The marks that decide what a game is worth."""

from typing import NamedTuple


class Credit(NamedTuple):
    begun: bool = False  # The match holds something that a person would mind losing.
    copy_of: str = ""  # This is the id of a match that had the deal first.
    assisted: bool = False
    practice: bool = False
    levels_used: tuple[str, ...] = ()
    counted: bool = False  # The game's end has been through counting, whatever it earned.

    def for_next_game(self) -> "Credit":
        return Credit(self.begun, self.copy_of)
