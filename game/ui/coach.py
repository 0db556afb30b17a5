"""Help that the player asks for: a hint, and the cards not yet seen."""

from game.match.match import Match
from game.players import coach
from game.players.expert import best
from game.ui.app import App
from game.ui.browser.dom import say
from game.ui.overlays import open_sheet
from game.ui.table.render import announce


def hint(app: App, _: str) -> None:
    table, game = app.table, app.match.game
    renderer = table.renderer

    async def advise() -> None:
        view = renderer.view
        move = best(game, view, await app.pace.think(coach.appraise(game, view)))
        key, facts = coach.reason(game, view, move)
        renderer.write("message", f"<strong>{say.html(key, **facts)}</strong>")
        announce(say.text(key, **facts))
        table.hand.aim_at(move[3:] or None)
        table.hand.point_at(move[:2])
        renderer.cards.flag("hinted", (move[:2],))

    if table.hand.open and not game.blind and app.navigation.change(Match.take_hint):
        renderer.write("message", say.html("hint.thinking"))
        table.run_coach(advise())


def unseen(app: App, _: str) -> None:
    open_sheet(say.html("more.unseen"), say.strip(app.table.renderer.view.unseen()))
