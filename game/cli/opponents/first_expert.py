"""Expert at Chinese Ten as it was first released. It takes every other seat to be greedy."""

from collections import deque

from game.cli.opponents.first_weights import WEIGHTS
from game.players.expert import best
from game.players.expert.hidden_cards import chances, odds_by_seat
from game.players.expert.network import Network
from game.players.expert.ten.outlook import Option, Outlook, outlooks
from game.players.expert.ten.table import appraised
from game.rules.errors import Illegal
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.ten import Ten
from game.rules.view import View

INPUTS = 36  # the first of an outlook's features
NETWORKS = {seats: Network((INPUTS, 64, 32, 1), weights) for seats, weights in WEIGHTS.items()}


def first_outlooks(game: Ten, view: View) -> tuple[dict[str, Outlook], list[Option]]:
    return outlooks(game, view, chances(view, odds_by_seat(game, view)), style=[])


def first_expert(game: Game, view: View, seed: object) -> Move:
    if not isinstance(game, Ten):
        raise Illegal("error.sparring", player="first-expert", game="ten")

    def share(features: list[float]) -> float:
        return 1 / game.seats + NETWORKS[game.seats](features[:INPUTS])

    return best(game, view, deque(appraised(*first_outlooks(game, view), share), maxlen=1)[0])
