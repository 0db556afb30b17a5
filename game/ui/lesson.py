"""The guided game: the last five turns of one deal, with a line of advice at each."""

from game.play.players import usual_players
from game.play.sitting import LESSON, Sitting
from game.players.levels import suggest
from game.rules.record import numbered
from game.rules.ten import TenSolo
from game.ui import narration
from game.ui.dom import say
from game.ui.stage import Stage, announce

# Chosen so that the turns teach in order: making ten, a face card, giving a card up, a steal.
DEAL = 1888
OPENING = "2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC"


def lesson() -> Sitting:
    game = TenSolo(1)
    record = numbered(game, DEAL)._replace(moves=tuple(OPENING.split()))
    return Sitting(LESSON, record, usual_players(game, ""), slot=LESSON)


def advise(stage: Stage) -> None:
    sitting, view = stage.sitting, stage.view
    card = suggest("hard", sitting.game, view, seed=0)
    taken = sitting.game.takes(view.table, card)
    key = "lesson.idle" if not taken else "lesson.face" if card[0] in "TJQK" else "lesson.ten"
    advice = say.html(key, card=card, cards=taken)
    moves = len(sitting.record.moves)
    if moves == len(OPENING.split()):
        before = say.html("lesson.welcome")
    else:
        before = narration.turn(say.html, sitting, sitting.events(moves))
    stage.write("message", f"{before}<strong>{advice}</strong>")
    announce(say.text(key, card=card, cards=taken))
    stage.felt.flag("hinted", (card,))
    stage.felt.flag("wanted", taken)
