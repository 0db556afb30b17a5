"""The guided game: the last five turns of one deal."""

from game.formats.notation import read_cards
from game.formats.record import Record, numbered
from game.match.match import Match
from game.match.seats import usual_players
from game.players.levels import suggest
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.ten import TenSolo
from game.rules.view import View

LESSON_ID = "lesson"
# Chosen so that the turns teach in order: making ten, a face card, giving a card up, a steal.
DEAL = 1888
OPENING = tuple(map(Move, read_cards("2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC")))


def lesson(reached: Record | None = None) -> Match:
    record = reached or numbered(TenSolo(1), DEAL)._replace(moves=OPENING)
    match = Match(LESSON_ID, record, usual_players(record.game, "easy"), origin="lesson")
    match.given = len(OPENING)
    return match


def advice(game: Game, view: View) -> tuple[Move, str]:
    """The move to make, and the key of the message that explains it."""
    move = suggest("hard", game, view, seed=0)
    if not view.moves[move]:
        return move, "lesson.idle"
    return move, "lesson.face" if move.card[0] in "TJQK" else "lesson.ten"
