"""A hand link: one person's cards for several games, and nothing else of their deals."""

from enum import Enum, auto
from typing import NamedTuple
from zlib import crc32

from game.formats import packing
from game.formats.link_fields import Fields, read_fields, verify, write_address
from game.formats.links import read_link
from game.formats.record import Record, deal_from_text
from game.formats.seating import LONGEST_SERIES, read_name
from game.match.match import Match
from game.match.progress import Progress
from game.people import Person
from game.rules.cards import Card, Cards
from game.rules.errors import Malformed
from game.rules.game import Game
from game.rules.moves import Move

ROUTE = "hand"
GAMES_A_SCAN = 8
SIGNS = "福春吉安喜旺和平金玉花月星山海年"  # written alike in both scripts


class Hand(NamedTuple):
    cards: Cards  # in the order dealt
    bottom: Card | None  # of the stock, for a seat that peeks
    sign: str


class Showing(Enum):
    CARDS = auto()
    SIGNS = auto()  # to ask which the table shows
    NO_SUCH_HAND = auto()


class Hands(NamedTuple):
    """What a phone holds. Its address has the hand on show too, so a reload loses nothing."""

    game: Game
    person: Person
    first: int  # the number of the first hand's game in its series
    hands: tuple[Hand, ...]
    shown: int = 0  # which of the hands
    dimmed: frozenset[tuple[int, int]] = frozenset()  # a hand, and a place in it
    showing: Showing = Showing.CARDS

    def with_sign(self, sign: str) -> "Hands":
        """Return the phone at the nearest other hand that bears a sign, or else at its own."""
        bearing = [place for place, hand in enumerate(self.hands) if hand.sign == sign]
        if not bearing:
            return self._replace(showing=Showing.NO_SUCH_HAND)

        def distance(place: int) -> tuple[bool, int, bool]:
            return place == self.shown, abs(place - self.shown), place < self.shown

        return self._replace(shown=min(bearing, key=distance), showing=Showing.CARDS)

    def toggled(self, place: int) -> "Hands":
        return self._replace(dimmed=self.dimmed ^ {(self.shown, place)})


def next_deal(record: Record) -> Record:
    """Return the deal after this one.

    Each deal of a shared table's series follows from the last, so a link can hold them all.
    """
    return deal_from_text(record.game, "".join(record.deck))


def sign_of(record: Record) -> str:
    return SIGNS[crc32(" ".join(record.deck).encode()) % len(SIGNS)]


def game_number(match: Match) -> int:
    return len(match.series.scores) + 1


def deals_in_links(match: Match) -> list[Record]:
    """Return the deals that a hand link holds.

    In a series they run on to the next eighth game, in case another round is played.
    """
    deals = [match.record.up_to(0)]
    if match.series.round_length > 1:
        while (len(match.series.scores) + len(deals)) % GAMES_A_SCAN:
            deals.append(next_deal(deals[-1]))
    return deals


def hands_of(match: Match, seat: int) -> Hands:
    hands = []
    for games_later, record in enumerate(deals_in_links(match)):
        dealt = Progress.of(record)
        seat_then = (seat - games_later) % match.game.seats
        cards = tuple(filter(None, dealt.places(seat_then)))
        hands.append(Hand(cards, dealt.view(seat_then).bottom, sign_of(record)))
    return Hands(match.game, match.players[seat].person, game_number(match), tuple(hands))


def write_hands(hands: Hands) -> str:
    fields = {
        "game": hands.game.name,
        "seats": hands.game.seats,
        "rules": ",".join(hands.game.rules),
        "by": packing.pack_name(hands.person.name),
        "faces": packing.pack_face(hands.person._replace(id=0)),
        "first": hands.first,
        "hands": ",".join(_pack(hand.cards) for hand in hands.hands),
        "bottoms": ",".join(
            _pack((hand.bottom,)) if hand.bottom else "" for hand in hands.hands
        ).rstrip(","),
        "signs": "".join(f"{SIGNS.index(hand.sign):x}" for hand in hands.hands),
        "shown": hands.shown or None,
        "dimmed": ",".join(f"{hand}-{place}" for hand, place in sorted(hands.dimmed)),
    }
    return write_address(ROUTE, fields, checked=True)


def read_hands(query: str) -> Hands:
    fields = read_fields(query)
    game = read_link(query).game
    verify(ROUTE, fields)
    packed = _items(fields, "hands")
    signs = fields.get("signs", "").replace(" ", "").lower()
    bottoms = [*_items(fields, "bottoms"), *[""] * len(packed)]
    firsts = {str(number): number for number in range(1, LONGEST_SERIES + 1)}
    is_whole = len(packed) == len(signs) <= GAMES_A_SCAN and not signs.strip("0123456789abcdef")
    if not ("check" in fields and is_whole and fields.get("first") in firsts):
        raise Malformed("error.link_damaged")
    hands = tuple(
        Hand(
            _unpack(cards),
            next(iter(_unpack(bottom)), None) if bottom else None,
            SIGNS[int(sign, 16)],
        )
        for cards, bottom, sign in zip(packed, bottoms, signs, strict=False)
    )
    name = read_name(packing.unpack_name(fields.get("by", "")))
    person = packing.unpack_face(fields.get("faces", ""), name)
    shown = next((n for n in range(len(hands)) if str(n) == fields.get("shown")), 0)
    places = ((n, place) for n, hand in enumerate(hands) for place in range(1, len(hand.cards) + 1))
    dimmed = frozenset(
        (n, place) for n, place in places if f"{n}-{place}" in _items(fields, "dimmed")
    )
    return Hands(game, person, firsts[fields["first"]], hands, shown, dimmed)


def _items(fields: Fields, name: str) -> list[str]:
    return fields.get(name, "").replace(" ", "").split(",")


def _pack(cards: Cards) -> str:
    return packing.pack_moves(tuple(map(Move, cards)))


def _unpack(text: str) -> Cards:
    return tuple(move.card for move in packing.unpack_moves(text)[0])
