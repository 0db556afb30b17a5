"""Help that the player asks for: a hint, and the cards not yet seen."""

from game.match.match import Match
from game.players import coach
from game.players.expert import best
from game.ui.dom import say
from game.ui.overlays import open_sheet
from game.ui.room import Room
from game.ui.stage import announce


def hint(room: Room, _: str) -> None:
    table, game = room.table, room.match.game
    stage = table.stage

    async def advise() -> None:
        view = stage.view
        move = best(game, view, await room.pace.think(coach.appraise(game, view)))
        key, facts = coach.reason(game, view, move)
        stage.write("message", f"<strong>{say.html(key, **facts)}</strong>")
        announce(say.text(key, **facts))
        table.hand.aim_at(move[3:] or None)
        table.hand.point_at(move[:2])
        stage.felt.flag("hinted", (move[:2],))

    if table.hand.open and not game.blind and room.navigation.change(Match.take_hint):
        stage.write("message", say.html("hint.thinking"))
        table.muse(advise())


def unseen(room: Room, _: str) -> None:
    open_sheet(say.html("more.unseen"), say.strip(room.table.stage.view.unseen()))
