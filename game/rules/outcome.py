"""How a game ended."""

from typing import Literal, NamedTuple

Grade = Literal["short", "good", "excellent"]  # of a game played alone
Reason = Literal["highest_score", "last_one_in", "limit", "repeated"] | Grade


class Outcome(NamedTuple):
    winners: tuple[int, ...]  # more than one is a draw between them
    reason: Reason

    def of(self, seat: int) -> Literal["won", "drawn", "lost"]:
        if seat not in self.winners:
            return "lost"
        return "won" if len(self.winners) == 1 else "drawn"
