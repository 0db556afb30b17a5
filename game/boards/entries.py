"""A board's entry: one person's whole game, packed so that a dozen fit in a link."""

from typing import NamedTuple
from zlib import crc32

from game.formats import packing
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.formats.seating import read_name
from game.rules.errors import Malformed, Refusal
from game.rules.moves import Move

MOST_ENTRIES = 99
ASSISTED, SECOND_TRY, ALL_MARKS = 1, 2, 4  # the lowest bits of a packed entry


class Entry(NamedTuple):
    name: str
    moves: tuple[Move, ...]  # every seat's
    assisted: bool
    second_try: bool
    scores: tuple[int, ...]  # found only by replaying the moves
    packed: str

    @property
    def line(self) -> tuple[str, tuple[Move, ...]]:
        """What makes two entries one line of a board, whatever their marks."""
        return self.name, self.moves


def _salt(record: Record) -> int:
    """An entry that is moved to another deal then fails its check."""
    return crc32("".join(record.deck).encode())


def make_entry(record: Record, name: str, assisted: bool, second_try: bool) -> Entry:
    """A move is the card's place in its hand, and in Chinese Ten its target's on the table."""
    steps, number = record.replay(), packing.name_as_number(name)
    if steps[-1].state.turn is not None:
        raise Malformed("error.board")
    name = packing.number_as_name(number)
    for step, move in reversed([*zip(steps, record.moves, strict=False)]):
        hand, targets = step.state.hands[step.state.turn or 0], (None, *step.state.table)
        if record.game.flips:
            number = number * len(targets) + targets.index(move.target)
        number = number * len(hand) + hand.index(move.card)
    marks = (ASSISTED if assisted else 0) | (SECOND_TRY if second_try else 0)
    packed = packing.pack_number(number * ALL_MARKS + marks, _salt(record))
    return Entry(
        name, record.moves, assisted, second_try, record.game.scores(steps[-1].state), packed
    )


def read_entry(record: Record, packed: str) -> Entry:
    game, moves = record.game, []
    whole = packing.unpack_number(packed, _salt(record))
    (number, marks), state = divmod(whole, ALL_MARKS), game.deal(record.deck).state
    while state.turn is not None:
        hand, targets = state.hands[state.turn], (None, *state.table) if game.flips else (None,)
        number, card = divmod(number, len(hand))
        number, target = divmod(number, len(targets))
        moves.append(Move(hand[card], targets[target]))
        try:
            state = game.play(state, moves[-1]).state
        except Refusal:
            raise Malformed("error.link_damaged") from None
    name, packed = packing.number_as_name(number), packing.pack_number(whole, _salt(record))
    return Entry(
        name,
        tuple(moves),
        assisted=bool(marks & ASSISTED),
        second_try=bool(marks & SECOND_TRY),
        scores=game.scores(state),
        packed=packed,
    )


def read_entries(fields: Fields, record: Record) -> tuple[Entry, ...]:
    """A `beat` field, as format 2 wrote it for solo, is a board of one."""
    entries = []
    if "beat" in fields and record.game.seats == 1:
        moves, assisted = packing.unpack_moves(fields["beat"])
        name = read_name(packing.unpack_name(fields.get("by", "")))
        entries.append(make_entry(record._replace(moves=moves), name, assisted, second_try=False))
    if fields.get("board") and not record.game.blind:
        entries += (read_entry(record, one) for one in fields["board"].split(",")[:MOST_ENTRIES])
    return tuple(entries)
