"""The guided game's line of advice at each turn."""

from game.match.lesson import OPENING
from game.players.levels import suggest
from game.text import narration
from game.ui.browser.dom import say
from game.ui.table.render import Renderer, announce


def advise(renderer: Renderer) -> None:
    match, view = renderer.match, renderer.view
    card = suggest("hard", match.game, view, seed=0)
    taken = match.game.takes(view.table, card)
    key = "lesson.idle" if not taken else "lesson.face" if card[0] in "TJQK" else "lesson.ten"
    advice = say.html(key, card=card, cards=taken)
    moves = len(match.record.moves)
    if moves == len(OPENING):
        before = say.html("lesson.welcome")
    else:
        before = narration.turn(say.html, match, match.events(moves))
    renderer.write("message", f"{before}<strong>{advice}</strong>")
    announce(say.text(key, card=card, cards=taken))
    renderer.cards.flag("hinted", (card,))
    renderer.cards.flag("wanted", taken)
