"""An entry: one whole game, as a number in which each move is its place among the legal ones."""

from enum import Flag, auto
from typing import NamedTuple

from game.formats.record import Record
from game.rules.errors import Malformed
from game.rules.moves import Move


class Mark(Flag):
    """Links hold these as bits, so their order never changes."""

    ASSISTED = auto()
    SECOND_TRY = auto()
    LATE = auto()  # a daily deal that wasn't played on its day


ALL_MARKS = 2 ** len(Mark)


class Entry(NamedTuple):
    moves: tuple[Move, ...]  # every seat's, the computers' too, since they are slow to think
    scores: tuple[int, ...]  # found only by replaying the moves
    marks: Mark
    number: int  # the marks and the moves
    span: int  # what the number is under, so that another can follow it


def make_entry(record: Record, marks: Mark) -> Entry:
    game = record.game
    steps = record.replay()
    if steps[-1].state.turn is not None:
        raise Malformed("error.board")
    number = marks.value
    span = ALL_MARKS
    for step, move in zip(steps, record.moves, strict=False):
        legal = game.distinct_moves(step.state)
        number += span * legal.index(move if move in legal else Move(move.card))
        span *= len(legal)
    return read_entry(record, number)


def read_entry(deal: Record, number: int) -> Entry:
    """Read the entry that a number begins with. Any number gives a whole, legal game."""
    game = deal.game
    moves = []
    state = game.deal(deal.deck).state
    span = ALL_MARKS
    while state.turn is not None:
        legal = game.distinct_moves(state)
        moves.append(legal[number // span % len(legal)])
        span *= len(legal)
        state = game.play(state, moves[-1]).state
    return Entry(tuple(moves), game.scores(state), Mark(number % ALL_MARKS), number % span, span)
