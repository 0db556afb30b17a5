"""The game record: one format for saves, links, exports, tests and the command line."""

from typing import Any, NamedTuple
from zlib import crc32

from game.formats.fields import check_version, field, list_field, one_slip_apart, read_word, typed
from game.formats.notation import read_deck, read_move, write_move
from game.rules import GAMES
from game.rules.cards import FRESH_DEALS, LAST_DEAL, Cards, shuffled
from game.rules.errors import Malformed, Refusal, excerpt
from game.rules.game import Game
from game.rules.moves import Move
from game.rules.state import Step
from game.rules.train import TURNS

FIELDS = ("game", "seats", "rules", "deck", "deal", "moves")
MOST_MOVES = 100_000  # The blind game takes about 430, and the others 52 at most.


class Record(NamedTuple):
    game: Game
    deck: Cards
    moves: tuple[Move, ...] = ()
    deal: int | None = None

    def replay(self) -> list[Step]:
        """Return the deal, and then a step for each move."""
        steps = [self.game.deal(self.deck)]
        for number, move in enumerate(self.moves, 1):
            try:
                steps.append(self.game.play(steps[-1].state, move))
            except Refusal as refusal:
                raise refusal.at_move(number, write_move(move)) from None
        return steps

    def up_to(self, moves: int | None) -> "Record":
        return self._replace(moves=self.moves[:moves])

    def continues(self, other: "Record") -> bool:
        """Whether this is the other record, or that with more moves."""
        return self.deck == other.deck and self.moves[: len(other.moves)] == other.moves

    def to_data(self) -> dict[str, Any]:
        return {
            "v": 1,
            "game": self.game.name,
            "seats": self.game.seats,
            "rules": list(self.game.rules),
            **({} if self.deal is None else {"deal": self.deal}),
            "deck": " ".join(self.deck),
            "moves": list(map(write_move, self.moves)),
        }


def numbered(game: Game, deal: int) -> Record:
    if not 0 <= deal <= LAST_DEAL:
        raise Malformed("error.deal", deal=excerpt(deal), limit=LAST_DEAL)
    return Record(game, shuffled(deal), deal=deal)


def deal_from_text(game: Game, source: str) -> Record:
    """Return the deal that follows from a text. Links that were sent rely on this as it is."""
    return numbered(game, FRESH_DEALS[crc32(source.encode()) % len(FRESH_DEALS)])


def read_game(data: dict[str, Any]) -> Game:
    check_version(data)
    name = field(data, "game", str)
    if (kind := GAMES.get(read_word(name))) is None:
        raise Malformed("error.game", game=excerpt(name), allowed=", ".join(GAMES))
    rules = tuple(dict.fromkeys(map(read_word, list_field(data, "rules", str))))
    return kind(field(data, "seats", int, kind.seat_counts[0]), rules)


def read_record(value: object) -> Record:
    """Check a record's form. Whether its moves are legal is for `Record.replay` to find."""
    data = typed(value, dict, "record")
    game = read_game(data)
    if "deal" in data:
        record = numbered(game, field(data, "deal", int))
        if "deck" in data and read_deck(field(data, "deck", str)) != record.deck:
            raise Malformed("error.deck_and_deal", deal=record.deal)
    else:
        record = Record(game, read_deck(field(data, "deck", str)))
    moves = []
    written = field(data, "moves", list, [])
    if len(written) > MOST_MOVES:
        raise Malformed("error.too_many")
    for number, move in enumerate(written, 1):
        try:
            moves.append(read_move(typed(move, str, "moves[]")))
        except Refusal as refusal:
            raise refusal.at_move(number, move) from None
    return record._replace(moves=tuple(moves))


def read_typed_record(value: object) -> Record:
    """Read a record that a person may have typed, where a slip must not drop a field silently."""
    data: dict[str, Any] = {}
    for written, item in typed(value, dict, "record").items():
        name = written.strip().lower()
        if data.setdefault(name, item) != item and name in FIELDS:
            raise Malformed("error.field_twice", field=name)
    missing = [name for name in FIELDS if name not in data]
    if "deck" in data or "deal" in data:
        missing = [name for name in missing if name not in ("deck", "deal")]
    for name in (name for name in data if name not in FIELDS):
        for known in missing:
            if one_slip_apart(name, known):
                raise Malformed("error.field", field=excerpt(name), known=known)
    return read_record(data)


def with_one_turn_limit(data: dict[str, Any]) -> dict[str, Any]:
    """Return the data with only its lowest limit of turns.

    Saves and links up to format 3 could hold several `turns-N`, of which the lowest held.
    """
    rules = list_field(data, "rules", str)
    limits = sorted(set(filter(TURNS.accepts, rules)), key=lambda rule: (len(rule), rule))
    return data | {"rules": [rule for rule in rules if rule not in limits[1:]]} if limits else data
