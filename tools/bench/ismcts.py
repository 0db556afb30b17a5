"""Expert against a player that we didn't write: OpenSpiel's ISMCTS bot, at Chinese Ten for two.

Needs the `rival` group in pyproject.toml.
"""

from random import Random
from types import SimpleNamespace
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms.ismcts import ISMCTSBot
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator

from game.cli.arena import Contest, chooser, report
from game.rules.cards import DECK, ORDER
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.state import State, replaced
from game.rules.ten import Ten
from game.rules.view import View

SIMULATIONS = 300
DEALS = 20
KIND = SimpleNamespace(
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    information=pyspiel.GameType.Information.IMPERFECT_INFORMATION,
)


class World:
    """One guess at the hidden cards, with the methods that the bot asks of a state."""

    def __init__(self, game: Game, state: State) -> None:
        self.game, self.state = game, state

    def get_game(self) -> Any:
        return SimpleNamespace(get_type=lambda: KIND)

    def clone(self) -> "World":
        return World(self.game, self.state)

    def current_player(self) -> int:
        return self.state.turn or 0

    def is_chance_node(self) -> bool:
        return False

    def is_terminal(self) -> bool:
        return self.state.turn is None

    def information_state_string(self) -> str:
        view = self.game.view(self.state, self.current_player())
        return str((view.hand, view.table, view.scores))

    def legal_actions(self, player: int = 0) -> list[int]:
        return sorted(ORDER[card] for card in self.state.hands[self.current_player()])

    def apply_action(self, action: int) -> None:
        self.state = self.game.play(self.state, Move(DECK[action])).state

    def returns(self) -> list[float]:
        """By points, which tells the bot far more than a bare win or loss would."""
        return [(score - 105) / 50 for score in self.game.scores(self.state)]


def ismcts(game: Game, view: View, seed: object) -> Move:
    random = Random(f"{seed} {view.hand}")

    def guess(*_: object) -> World:
        unseen, held = (
            random.sample(view.unseen(), len(view.unseen())),
            view.hand_sizes[1 - view.seat],
        )
        hands = replaced((tuple(unseen[:held]),) * 2, view.seat, view.hand)
        return World(game, State(hands, view.table, tuple(unseen[held:]), view.piles, view.seat))

    luck = np.random.RandomState(random.getrandbits(32))
    bot = ISMCTSBot(None, RandomRolloutEvaluator(1, luck), 0.7, SIMULATIONS, random_state=luck)
    bot.set_resampler(guess)
    return Move(DECK[int(bot.step(guess()))])


if __name__ == "__main__":
    print(report(Contest(Ten(2), chooser("expert"), ismcts), DEALS))
