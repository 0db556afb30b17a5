"""An entry: one whole game, as a number in which each move is its place among the legal ones."""

from enum import Flag, auto
from typing import NamedTuple

from game.formats.record import Record
from game.rules.errors import Malformed
from game.rules.moves import Move


class EntryFlag(Flag):
    """Links hold these as bits, so their order never changes."""

    ASSISTED = auto()
    SECOND_TRY = auto()
    LATE = auto()  # a daily deal that wasn't played on its day


ALL_FLAGS = 2 ** len(EntryFlag)


class Entry(NamedTuple):
    moves: tuple[Move, ...]  # every seat's, the computers' too, since they are slow to think
    scores: tuple[int, ...]  # found only by replaying the moves
    flags: EntryFlag
    number: int  # the marks and the moves
    span: int  # what the number is under, so that another can follow it


def make_entry(record: Record, flags: EntryFlag) -> Entry:
    game = record.game
    steps = record.replay()
    if steps[-1].state.turn is not None:
        raise Malformed("error.board")
    number = flags.value
    span = ALL_FLAGS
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
    span = ALL_FLAGS
    while state.turn is not None:
        legal = game.distinct_moves(state)
        moves.append(legal[number // span % len(legal)])
        span *= len(legal)
        state = game.play(state, moves[-1]).state
    return Entry(
        tuple(moves), game.scores(state), EntryFlag(number % ALL_FLAGS), number % span, span
    )
