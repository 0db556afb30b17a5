"""The guided game's line of advice at each turn."""

from game.match.lesson import OPENING
from game.players.levels import suggest
from game.ui import narration
from game.ui.dom import say
from game.ui.stage import Stage, announce


def advise(stage: Stage) -> None:
    match, view = stage.match, stage.view
    card = suggest("hard", match.game, view, seed=0)
    taken = match.game.takes(view.table, card)
    key = "lesson.idle" if not taken else "lesson.face" if card[0] in "TJQK" else "lesson.ten"
    advice = say.html(key, card=card, cards=taken)
    moves = len(match.record.moves)
    if moves == len(OPENING):
        before = say.html("lesson.welcome")
    else:
        before = narration.turn(say.html, match, match.events(moves))
    stage.write("message", f"{before}<strong>{advice}</strong>")
    announce(say.text(key, card=card, cards=taken))
    stage.felt.flag("hinted", (card,))
    stage.felt.flag("wanted", taken)
