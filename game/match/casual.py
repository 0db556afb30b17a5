"""An ordinary game or series."""

from dataclasses import dataclass

from game.match.mode import Data, Mode
from game.rules.game import Game


@dataclass(frozen=True)
class Casual(Mode):
    from_link: bool = False  # Its cards came in a link, so the game's tile doesn't continue it.

    def to_data(self) -> Data:
        return {"origin": "link" if self.from_link else "dealt"}

    def index_key(self, game: Game) -> str:
        return "" if self.from_link else f"own:{game.name}"
