"""The rules of every game. Pure: no browser, clock or global random."""

from .game import Game
from .jiezhugan import Jiezhugan
from .ten import Ten, TenSolo
from .train import Train

GAMES: dict[str, type[Game]] = {game.name: game for game in (TenSolo, Ten, Jiezhugan, Train)}
