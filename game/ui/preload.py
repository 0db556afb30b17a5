"""What the memory snapshot holds: the game, imported but not started.

A snapshot is the same at every visit, so no module may draw a deal, or look at the page, while it
is being imported.
"""

from game.players.expert.jiezhugan import rollout, search
from game.players.expert.ten import solo, table
from game.ui import start

__all__ = ["rollout", "search", "solo", "start", "table"]
