"""The guided game: the last five turns of one deal."""

from game.formats.record import Record, numbered
from game.match.match import Match
from game.match.seats import usual_players
from game.rules.ten import TenSolo

LESSON_ID = "lesson"
# Chosen so that the turns teach in order: making ten, a face card, giving a card up, a steal.
DEAL = 1888
OPENING = tuple("2D QC 8D AS 7H 5C 7C 4D TD 3H TS 9D JC AD KS 4S 5S 7D TC".split())  # noqa: SIM905


def lesson(reached: Record | None = None) -> Match:
    record = reached or numbered(TenSolo(1), DEAL)._replace(moves=OPENING)
    return Match(LESSON_ID, record, usual_players(record.game, "easy"), origin="lesson")
