"""What the memory snapshot holds: the game, imported but not started.

A snapshot is the same at every visit, so no module may draw a deal, or look at the page, while it
is being imported.
"""

from game.players.expert.jiezhugan import rollout, search
from game.players.expert.ten import network, solo
from game.ui import click_handlers, start
from game.ui.table import advice

__all__ = ["advice", "click_handlers", "network", "rollout", "search", "solo", "start"]
