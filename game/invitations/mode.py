"""A game that others play too. It is a casual game or a daily deal, with a board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.cast.characters import table_link
from game.formats.fields import field, list_field, require
from game.formats.link_fields import Fields, write_address
from game.formats.packing import pack_face, unpack_face
from game.formats.record import Record
from game.formats.seating import HUMAN, read_name
from game.leaderboard import old_entries
from game.leaderboard.entries import Mark, make_entry
from game.leaderboard.leaderboard import Leaderboard
from game.leaderboard.lines import Line, pack_line, read_line, read_lines
from game.match.casual import Casual
from game.match.finish import Finish
from game.match.match import Match, Played
from game.match.mode import Allows, Data, Mode
from game.people import Person
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game
from game.seats import Players, kinds_of, with_people
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save


@dataclass(frozen=True)
class OnBoard(Mode):
    alone: Mode  # what the match would be without its board
    board: Leaderboard
    place: int = 0  # of the game's deal among the board's

    def to_data(self) -> Data:
        return self.alone.to_data() | {
            "board": list(map(pack_line, self.board.lines)),
            "own_name": self.board.owner.name,
            "own_face": pack_face(self.board.owner),
            "was_sent": self.board.was_sent,
        }

    def with_game(self, match: Match) -> Leaderboard:
        """Return the board with the match's game on it, if that is over and the deal's first."""
        if not match.over or len(self.board.own_line.entries) != self.place:
            return self.board
        return self.board.with_own_entry(make_entry(match.record, _marks(match)))

    def invitation(self, match: Match, fields: Fields) -> str:
        if day := self.counts_for_day:
            return write_address(f"daily/{day}", fields, checked=True)
        return table_link(match.record.up_to(0), match.players, extra=fields)

    def allows(self, match: Match) -> Allows:
        """Everyone on a board meets the same opponents."""
        return self.alone.allows(match)._replace(level_change=match.over)

    def for_next_game(self, match: Match, profile: Profile) -> Mode:
        """The series moves on, so the board needs a match of its own."""
        copy = copy_of_game(profile, match.games()[-1])
        set_board(copy, self.board)
        save(profile, copy)
        return self.alone

    def index_key(self, game: Game) -> str:
        return self.alone.index_key(game)

    @property
    def has_others(self) -> bool:
        return True

    def is_same_link(self, match: Match, other: Match) -> bool:
        same_table = kinds_of(match.players) == kinds_of(other.players)
        same_kind = type(other.mode) is OnBoard and match.credit.practice == other.credit.practice
        same_owner = self.board.owner.id == board_of(other).owner.id
        on_a_line = match.over or other.over
        is_single = match.series.length == other.series.length == 1
        return same_table and same_kind and is_single and (same_owner or not on_a_line)

    def added_to(self, match: Match, copy: Match) -> Mode:
        if match.record.deck != copy.record.deck:
            return match.mode
        return _with_board(match.mode, joined(board_of(match), self.with_game(copy)))

    def before_saving(self, match: Match, profile: Profile) -> None:
        """The player has the same face at the table as on the board."""
        board = with_owner(profile, self.board)
        set_board(match, board)
        face = board.own_line.person._replace(name=match.players[board.seat].name, id=0)
        match.players = with_people(match.players, {board.seat: face})

    @property
    def counts_for_day(self) -> str:
        return self.alone.counts_for_day

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        return self.alone.result(plain, now, finish)

    def address_fields(self, match: Match) -> Fields:
        return {"board": self.board.packed()}


def read_board(data: Data, deals: Sequence[Record], players: Players) -> Leaderboard:
    """Format 2 kept one challenge's fields, and format 3 knew the owner only by a name."""
    challenge, texts = field(data, "challenge", dict, {}), list_field(data, "board", str)
    lines = read_lines({name: field(challenge, name, str) for name in challenge}, deals)
    lines += tuple(read_line(text, deals) for text in texts)
    name = read_name(field(data, "own_name", str, ""))
    owner = unpack_face(field(data, "own_face", str, ""), name)
    if "own_name" in data and "own_face" not in data:
        owner = old_entries.person_of(name, deals[0].moves)
    require(data, "board", kinds_of(players).count(HUMAN) == 1 and not deals[0].game.blind)
    for line in lines:
        if owner.id in line.joined_ids and all(other.person.id != owner.id for other in lines):
            owner = line.person
    seat, was_sent = kinds_of(players).index(HUMAN), field(data, "was_sent", bool, False)
    return Leaderboard(seat, owner=owner, was_sent=was_sent).merged(lines)


def with_saved_board(data: Data, record: Record, players: Players, alone: Mode) -> Mode:
    if not (data.get("board") or data.get("challenge")):
        return alone
    return OnBoard(alone, read_board(data, [record], players))


def board_of(match: Match) -> Leaderboard:
    """Return the match's board as it is stored, or else an empty one."""
    return match.mode.board if isinstance(match.mode, OnBoard) else Leaderboard(match.first_person)


def has_board(match: Match) -> bool:
    return isinstance(match.mode, OnBoard)


def set_board(match: Match, board: Leaderboard) -> OnBoard:
    match.mode = mode = _with_board(match.mode, board)
    return mode


def move_board(match: Match, to: Match) -> None:
    if isinstance(match.mode, OnBoard):
        set_board(to, match.mode.board)
        match.mode = match.mode.alone


def with_owner(profile: Profile, board: Leaderboard) -> Leaderboard:
    """Return the board with the owner's name and face, unless someone else has played it."""
    owner = profile.identify(Person().beside(line.person for line in board.lines).animal)
    return board.owned_by(owner) if board.owner.id in (0, owner.id) else board


def is_owners(profile: Profile, match: Match) -> bool:
    """Whether the match is on the line of this device's owner.

    If not, it came in someone else's export, or format 4 let the player claim their line.
    """
    board, own_id = board_of(match), profile.settings.person.id
    if board.owner.id in (0, own_id):
        return True
    if not match.over or match.mode.has_more_to_do(match) or match.credit.claimed:
        return False
    before_ids = old_entries.person_of(board.owner.name, match.record.moves)
    return board.owner.id == before_ids.id or own_id in board.own_line.joined_ids


def add_lines(profile: Profile, match: Match, lines: Sequence[Line]) -> None:
    """Put lines on the match's board. None takes the place of a game that was played here."""
    own_id = board_of(match).owner.id or profile.settings.person.id
    others = [line for line in lines if line.person.id != own_id]
    own = [line for line in lines if line.person.id == own_id]
    mode = set_board(match, with_owner(profile, board_of(match).merged(others)))
    if own and (match.over or not match.decisions()):
        set_board(match, mode.with_game(match).merged(own))


def lines_of(match: Match) -> tuple[Line, ...]:
    """Return every line that a match knows, with its own game on the player's."""
    return match.mode.with_game(match).lines if isinstance(match.mode, OnBoard) else ()


def joined(board: Leaderboard, copy: Leaderboard) -> Leaderboard:
    """Return the union of two copies of a match's board."""
    return board.merged(copy.lines) if board.owner.id else copy.merged(board.lines)


def copy_of_game(profile: Profile, played: Played) -> Match:
    """Return one finished game of a series as a match of its own."""
    copy = dealing.new_match(profile, played.record, played.players, Casual(from_link=True))
    copy.credit = played.credit._replace(result=None)
    return copy


def _with_board(mode: Mode, board: Leaderboard) -> OnBoard:
    if isinstance(mode, OnBoard):
        return replace(mode, board=board)
    return OnBoard(mode, board)


def _marks(match: Match) -> Mark:
    """A change of level on the way makes a game assisted, beside those of others."""
    credit, marks = match.credit, Mark(0)
    if credit.assisted or not {*credit.levels_used} <= {*kinds_of(match.players)}:
        marks |= Mark.ASSISTED
    if credit.practice:
        marks |= Mark.SECOND_TRY
    if credit.result and credit.result.late:
        marks |= Mark.LATE
    return marks
