"""What a screen reader says: a turn's few choices, and the answers to its keys."""

from game.match.match import Match
from game.players.greedy import merit
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.view import View
from game.text import narration
from game.text.views import Ending
from game.text.wording import say, sentences

MOST_CAPTURES = 8  # With a card to lay down, each choice has a digit.


def choices(game: Game, view: View) -> list[Move]:
    """Return each rank's best capture, the richest first, and then the cheapest other card."""
    plain = [move for move in view.moves if not move.target]
    plain.sort(key=lambda move: merit(game, move.card, view.moves[move]), reverse=True)
    captures: dict[str, Move] = {}
    for move in filter(view.moves.__getitem__, plain):
        captures.setdefault(move.card[0], move)
    return [*captures.values()][:MOST_CAPTURES] + [m for m in plain if not view.moves[m]][:1]


def choice(game: Game, view: View, move: Move, number: int) -> str:
    taken = view.moves[move]
    count = game.gain((move.card, *taken))
    if game.blind:
        key = "read.choice_blind"
    elif not taken:
        key = "read.choice_idle"
    else:
        key = f"read.choice_{game.unit}" if count else "read.choice_nothing"
    return say(key, number=number, card=move.card, cards=taken, count=count)


def scores(match: Match, view: View) -> str:
    told = (
        say("read.score", who=narration.seat_name(match, seat), count=score)
        for seat, score in enumerate(view.scores)
    )
    return sentences(*told)


def table(view: View) -> str:
    cards = say("read.table", cards=view.table) if view.table else say("read.empty")
    return sentences(cards, say("read.bottom", card=view.bottom) if view.bottom else "")


def hand(view: View) -> str:
    return say("read.hand", cards=view.hand) if view.hand else ""


def last_moves(match: Match) -> str:
    """Tell every turn from the last that a person here took."""
    turns = range(max(match.decisions(), default=-1) + 1, len(match.record.moves) + 1)
    told = (narration.turn(match, match.progress.events(moves)) for moves in turns)
    return sentences(*told) or say("sheet.none")


def ending(result: Ending) -> str:
    score = say("read.score", who=result.seal.label, count=result.seal.figure)
    return " · ".join([result.verdict, *result.notes[:1], score])


def read_out(match: Match, view: View, part: str) -> str:
    """Return a part of the position in words. With no part named, the whole position is read."""
    if part == "keys":
        return say("settings.keys")
    if part == "moves":
        return last_moves(match)
    parts = {"scores": scores(match, view), "table": table(view), "hand": hand(view)}
    return parts.get(part) or sentences(*parts.values())
