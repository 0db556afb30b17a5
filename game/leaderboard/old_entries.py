"""Entries as formats 2 and 3 packed them, with a name but no id or face."""

from zlib import crc32

from game.formats import packing
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.formats.seating import read_name
from game.leaderboard.entries import Entry, EntryFlag, make_entry
from game.people import GIVEN_ANIMALS, IDS, Person
from game.rules.errors import Malformed, Refusal
from game.rules.moves import Move


def person_of(name: str, moves: tuple[Move, ...]) -> Person:
    """Return a person with a made-up id and face.

    Every device makes the same person of the same name and game.
    """
    mark = crc32(f"{name} {packing.pack_moves(moves)}".encode())
    return Person(name, GIVEN_ANIMALS[mark % len(GIVEN_ANIMALS)], id=IDS[mark % len(IDS)])


def read_format_2(deal: Record, fields: Fields) -> tuple[Person, Entry]:
    moves, assisted = packing.unpack_moves(fields["beat"])
    name = read_name(packing.unpack_name(fields.get("by", "")))
    flags = EntryFlag.ASSISTED if assisted else EntryFlag(0)
    return person_of(name, moves), make_entry(deal._replace(moves=moves), flags)


def read_format_3(deal: Record, packed: str) -> tuple[Person, Entry]:
    """Return the person and their game.

    After two marks, a move is the card's place in its hand, and its target's on the table.
    """
    game = deal.game
    moves = []
    number, flags = divmod(packing.unpack_number(packed, crc32("".join(deal.deck).encode())), 4)
    state = game.deal(deal.deck).state
    while state.turn is not None:
        hand = state.hands[state.turn]
        targets = (None, *state.table) if game.flips else (None,)
        number, card = divmod(number, len(hand))
        number, target = divmod(number, len(targets))
        moves.append(Move(hand[card], targets[target]))
        try:
            state = game.play(state, moves[-1]).state
        except Refusal:
            raise Malformed("error.link_damaged") from None
    played = deal._replace(moves=tuple(moves))
    return person_of(packing.number_as_name(number), played.moves), make_entry(
        played, EntryFlag(flags)
    )
