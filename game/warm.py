"""What the memory snapshot holds: the game, imported but not started.

A snapshot is the same at every visit, so no module may draw a deal, or look at the page, while it
is being imported.
"""

from game.players.expert import crowd, duel, solo, ten
from game.ui import aids, app, controls

__all__ = ["aids", "app", "controls", "crowd", "duel", "solo", "ten"]
