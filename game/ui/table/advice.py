"""What the coach shows on the table: a hint, the flip's odds, and the guided game's lessons."""

from game.coaching.advice import advise
from game.coaching.lesson import Lesson
from game.players import hints
from game.text import narration
from game.text.html import tag
from game.text.wording import say
from game.ui.notices import announce
from game.ui.pace import Pace
from game.ui.table.render import Renderer
from game.ui.table.selection import Selection


async def show_hint(renderer: Renderer, selection: Selection, pace: Pace) -> None:
    renderer.write("talk")
    renderer.write("message", say("hint.thinking"))
    advice = await pace.think(advise(renderer.match, renderer.view))
    assert advice
    move, (key, facts) = advice
    renderer.write("message", tag("strong", words := say(key, **facts)))
    announce(words, private=True)
    if move:
        selection.aim_at(move.target)
        selection.point_at(move.card)
        renderer.cards.flag("hinted", (move.card,))


def show_odds(renderer: Renderer) -> None:
    game = renderer.match.game
    view = renderer.view
    if game.flips:
        odds = hints.flip_odds(game, view)
        of = len(hints.possible_flips(view))
        renderer.cards.set_attribute(
            "data-odds", {card: f"{count}/{of}" for card, count in odds.items()}
        )
        spoken = {card: say("hint.odds", count=count, of=of) for card, count in odds.items()}
        renderer.cards.set_attribute("aria-description", spoken)


def show_lesson(renderer: Renderer, lesson: Lesson) -> str:
    """Return the turn's one sentence."""
    match = renderer.match
    view = renderer.view
    made = len(match.record.moves)
    move, (key, facts) = lesson.advice(match.progress, view)
    before = renderer.scoreboard.text.opening
    if match.decisions():
        before = narration.turn(match, match.progress.events(made))
    renderer.write("message", before, tag("strong", words := say(key, **facts)))
    if move:
        renderer.cards.flag("hinted", (move.card,))
        renderer.cards.flag("wanted", view.moves[move])
    return words
