"""What the coach shows on the table: a hint, the flip's odds, and the guided game's lessons."""

import asyncio

from game.match import lesson
from game.match.puzzles.attempt import Attempt
from game.players import coach, hints
from game.players.expert import best
from game.rules.moves import Move
from game.text import narration
from game.ui import coaching
from game.ui.notices import announce
from game.ui.pace import FRAME, Pace
from game.ui.table.render import Renderer
from game.ui.table.selection import Selection
from game.ui.wording import say


async def show_hint(renderer: Renderer, selection: Selection, pace: Pace) -> None:
    game, view = renderer.match.game, renderer.view
    move: Move | None
    if isinstance(match := renderer.match, Attempt):
        move = next(match.thoughts(view.seat)) if match.slip() is None else None
        key, facts = ("puzzle.hint", {"card": move.card}) if move else ("puzzle.too_late", {})
    else:
        renderer.write("message", say.html("hint.thinking"))
        move = best(game, view, await pace.think(coach.appraise(game, view)))
        key, facts = hints.reason(game, view, move)
    renderer.write("message", f"<strong>{say.html(key, **facts)}</strong>")
    announce(say.text(key, **facts), private=True)
    if move:
        selection.aim_at(move.target)
        selection.point_at(move.card)
        renderer.cards.flag("hinted", (move.card,))


async def show_par(renderer: Renderer, pace: Pace) -> None:
    await asyncio.sleep(FRAME)  # let the table be drawn first, even while starting
    renderer.scoreboard.par = await coaching.par(renderer.match, pace)
    renderer.scoreboard.show(renderer.view)


def show_odds(renderer: Renderer) -> None:
    game, view = renderer.match.game, renderer.view
    if game.flips:
        odds, of = hints.flip_odds(game, view), len(hints.possible_flips(view))
        renderer.cards.mark("data-odds", {card: f"{count}/{of}" for card, count in odds.items()})
        spoken = {card: say.text("hint.odds", count=count, of=of) for card, count in odds.items()}
        renderer.cards.mark("aria-description", spoken)


def show_lesson(renderer: Renderer) -> None:
    match, view = renderer.match, renderer.view
    move, key = lesson.advice(match.game, view)
    facts = {"card": move.card, "cards": view.moves[move]}
    if match.record.moves == lesson.OPENING:
        before = say.html("lesson.welcome")
    else:
        before = narration.turn(say.html, match, match.events(len(match.record.moves)))
    renderer.write("message", f"{before}<strong>{say.html(key, **facts)}</strong>")
    announce(say.text(key, **facts))
    renderer.cards.flag("hinted", (move.card,))
    renderer.cards.flag("wanted", view.moves[move])
