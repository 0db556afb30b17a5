"""A game that others play too. It is a casual game or a daily deal, with a board."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from game.boards import markup, old_entries, words
from game.boards.board import Board
from game.boards.entries import Mark, make_entry
from game.boards.lines import pack_line, read_line, read_lines
from game.cast.characters import table_link
from game.formats.fields import field, list_field, require
from game.formats.link_fields import Fields, write_address
from game.formats.packing import pack_face, unpack_face
from game.formats.record import Record
from game.formats.seating import HUMAN, read_name
from game.match.casual import Casual
from game.match.credit import Credit
from game.match.finish import Finish
from game.match.match import Match, Played
from game.match.occasion import Allows, Data, Occasion
from game.match.progress import Progress
from game.people import Person
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game
from game.seats import Players, kinds_of, with_people
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.summary import Summary
from game.text.wording import say


@dataclass(frozen=True)
class OnBoard(Occasion):
    alone: Occasion  # what the match would be without its board
    board: Board
    place: int = 0  # of the game's deal among the board's

    def to_data(self) -> Data:
        return self.alone.to_data() | {
            "board": list(map(pack_line, self.board.lines)),
            "own_name": self.board.owner.name,
            "own_face": pack_face(self.board.owner),
            "strangers": sorted(self.board.strangers),
            "was_sent": self.board.was_sent,
        }

    def with_game(self, match: Match) -> Board:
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

    def replayed(self, match: Match, profile: Profile, moves: int) -> Match | None:
        """Playing a claimed game from its deal withdraws the claim. Its cards have been seen."""
        if moves or not (match.credit.claimed and match.allows.replay):
            return None
        match.progress = Progress.of(match.record.up_to(0))
        match.credit = Credit(begun=True, assisted=True, par=match.credit.par)
        set_board(match, self.board._replace(owner=Person()))
        save(profile, match)
        return match

    def for_next_game(self, match: Match, profile: Profile) -> Occasion:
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
        same_kind = (
            type(other.occasion) is OnBoard and match.credit.practice == other.credit.practice
        )
        return same_table and same_kind

    def added_to(self, match: Match, copy: Match) -> Occasion:
        if match.record.deck != copy.record.deck:
            return match.occasion
        return _with_board(match.occasion, joined(board_of(match), self.board))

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
        """A claimed daily deal is as late as it was played, whenever it is claimed."""
        result = self.alone.result(plain, now, finish)
        if result.claimed and result.day:
            return result._replace(late=self.board.own_line.has(Mark.LATE))
        return result

    def address_fields(self, match: Match) -> Fields:
        return {"board": self.board.packed()}

    def describe(self, summary: Summary, match: Match, profile: Profile | None) -> None:
        self.alone.describe(summary, match, profile)
        summary.tags.append(say("invite.tag"))
        board = self.with_game(match)
        if not match.over:
            words.describe_before_end(summary, match, board)
            return
        words.describe_end(summary, match, board)
        if profile and board.others:
            summary.story = markup.lines(match, board)
        elif profile:
            summary.story_note = markup.lines(match, board)


def read_board(data: Data, deals: Sequence[Record], players: Players) -> Board:
    """Format 2 kept one challenge's fields, and format 3 knew the owner only by a name."""
    challenge, texts = field(data, "challenge", dict, {}), list_field(data, "board", str)
    lines = read_lines({name: field(challenge, name, str) for name in challenge}, deals)
    lines += tuple(read_line(text, deals) for text in texts)
    name = read_name(field(data, "own_name", str, ""))
    owner = unpack_face(field(data, "own_face", str, ""), name)
    if "own_name" in data and "own_face" not in data:
        owner = old_entries.person_of(name, deals[0].moves)
    require(data, "board", kinds_of(players).count(HUMAN) == 1 and not deals[0].game.blind)
    strangers = frozenset(list_field(data, "strangers", int))
    seat, was_sent = kinds_of(players).index(HUMAN), field(data, "was_sent", bool, False)
    return Board(seat, owner=owner, strangers=strangers, was_sent=was_sent).merged(lines)


def with_saved_board(data: Data, record: Record, players: Players, alone: Occasion) -> Occasion:
    if not (data.get("board") or data.get("challenge")):
        return alone
    return OnBoard(alone, read_board(data, [record], players))


def board_of(match: Match) -> Board:
    """Return the match's board as it is stored, or else an empty one."""
    return (
        match.occasion.board if isinstance(match.occasion, OnBoard) else Board(match.first_person)
    )


def has_board(match: Match) -> bool:
    return isinstance(match.occasion, OnBoard)


def set_board(match: Match, board: Board) -> OnBoard:
    match.occasion = occasion = _with_board(match.occasion, board)
    return occasion


def with_owner(profile: Profile, board: Board) -> Board:
    """The device's owner plays a board, unless they have claimed a line on it."""
    owner = profile.identify(Person().beside(line.person for line in board.lines).animal)
    return board.owned_by(owner) if board.owner.id in (0, owner.id) else board


def joined(board: Board, copy: Board) -> Board:
    """Merge two of one player's own copies, in which they may go by two ids."""
    board = board.merged(copy.lines)._replace(strangers=board.strangers | copy.strangers)
    theirs = board.line(copy.owner.id)
    return board.claimed(theirs) if theirs and theirs in board.others else board


def copy_of_game(profile: Profile, played: Played) -> Match:
    """Return one finished game of a series as a match of its own."""
    copy = dealing.new_match(profile, played.record, played.players, Casual(from_link=True))
    copy.credit = played.credit._replace(result=None)
    return copy


def _with_board(occasion: Occasion, board: Board) -> OnBoard:
    if isinstance(occasion, OnBoard):
        return replace(occasion, board=board)
    return OnBoard(occasion, board)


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
