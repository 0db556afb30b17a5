"""The guided game: the last five turns of one deal, with a line of advice at each."""

from game.formats.record import numbered
from game.match.match import LESSON, Match
from game.match.seats import usual_players
from game.players.levels import suggest
from game.rules.ten import TenSolo
from game.ui import narration
from game.ui.dom import say
from game.ui.stage import Stage, announce

# Chosen so that the turns teach in order: making ten, a face card, giving a card up, a steal.
DEAL = 1888
OPENING = "2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC"


def lesson() -> Match:
    game = TenSolo(1)
    record = numbered(game, DEAL)._replace(moves=tuple(OPENING.split()))
    return Match(LESSON, record, usual_players(game, ""), slot=LESSON)


def advise(stage: Stage) -> None:
    match, view = stage.match, stage.view
    card = suggest("hard", match.game, view, seed=0)
    taken = match.game.takes(view.table, card)
    key = "lesson.idle" if not taken else "lesson.face" if card[0] in "TJQK" else "lesson.ten"
    advice = say.html(key, card=card, cards=taken)
    moves = len(match.record.moves)
    if moves == len(OPENING.split()):
        before = say.html("lesson.welcome")
    else:
        before = narration.turn(say.html, match, match.events(moves))
    stage.write("message", f"{before}<strong>{advice}</strong>")
    announce(say.text(key, card=card, cards=taken))
    stage.felt.flag("hinted", (card,))
    stage.felt.flag("wanted", taken)
