"""What the coach adds to the table unasked: the flip's odds if they are turned on, and par."""

from game.match.match import Match
from game.players import coach
from game.ui.browser.dom import by_id, say
from game.ui.pace import Pace
from game.ui.table.render import Renderer


def show_odds(renderer: Renderer) -> None:
    view = renderer.view
    if view.stock_size:
        odds, of = coach.flip_odds(renderer.match.game, view), len(view.unseen())
        renderer.cards.mark("data-odds", {card: f"{count}/{of}" for card, count in odds.items()})
        spoken = {card: say.text("hint.odds", count=count, of=of) for card, count in odds.items()}
        renderer.cards.mark("aria-description", spoken)


async def par(match: Match, pace: Pace) -> int:
    """The score that Expert expects from a solo deal, before any flip."""
    values = await pace.think(coach.appraise(match.game, match.view(0, 0)))
    return round(max(values.values()))


async def show_par(match: Match, pace: Pace) -> None:
    by_id("par").textContent = say.text("review.par", count=await par(match, pace))
