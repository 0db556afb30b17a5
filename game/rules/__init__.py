"""The rules of every game. Pure: no browser, clock or global random."""

from game.rules.game import Game
from game.rules.jiezhugan import Jiezhugan
from game.rules.ten import Ten, TenSolo
from game.rules.train import Train

GAMES: dict[str, type[Game]] = {game.name: game for game in (TenSolo, Ten, Jiezhugan, Train)}
