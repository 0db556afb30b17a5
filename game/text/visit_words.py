"""A visit's goals as sentences."""

from game.match.visits import Table
from game.text.narration import amount
from game.text.wording import say


def goals(table: Table) -> list[str]:
    game = table.setup.game

    def words(kind: str, count: int) -> str:
        if kind in ("lead", "place") and count == 1:
            return say("visit.goal_win")
        return say(
            "visit.goal_place" if kind == "place" else f"visit.goal_{kind}",
            amount=amount(game, count),
            count=count,
        )

    return [words(*goal) for goal in table.aims]
