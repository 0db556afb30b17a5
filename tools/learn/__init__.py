"""Makes what Expert learns beforehand, in game/players/expert/learned."""

from game.site.sources import PACKAGE

LEARNED = PACKAGE / "players" / "expert" / "learned"
FIRST_DEAL = 10**12  # far from the deals that the arena measures on
