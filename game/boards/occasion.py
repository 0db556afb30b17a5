"""A game that others play too. It is a casual game or a daily deal, with a board."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from game.boards import markup, words
from game.boards.board import Board
from game.boards.entries import Entry, read_entries, read_entry
from game.formats.fields import field, list_field, require
from game.formats.link_fields import Fields
from game.formats.record import Record
from game.formats.seating import read_name
from game.match.casual import Casual
from game.match.credit import Credit
from game.match.finish import Finish
from game.match.match import Match, Played
from game.match.occasion import Allows, Data, Occasion
from game.match.progress import Progress
from game.results.moment import Moment
from game.results.result import Result
from game.rules.game import Game
from game.seats import kinds_of
from game.storage import dealing
from game.storage.profile import Profile
from game.storage.saving import save
from game.text.summary import Summary
from game.text.wording import say


@dataclass(frozen=True)
class OnBoard(Occasion):
    alone: Occasion  # what the match would be without its board
    board: Board

    def to_data(self) -> Data:
        data = self.alone.to_data() | {"board": [entry.packed for entry in self.board.entries]}
        if self.board.own_name is not None:
            data["own_name"] = self.board.own_name
        return data

    def allows(self, match: Match) -> Allows:
        """Everyone on a board meets the same opponents."""
        return self.alone.allows(match)._replace(level_change=match.over)

    def replayed(self, match: Match, profile: Profile, moves: int) -> Match | None:
        """Playing a claimed game from its deal withdraws the claim. Its cards have been seen."""
        if moves or not match.credit.claimed:
            return None
        match.progress = Progress.of(match.record.up_to(0))
        match.credit = Credit(begun=True, assisted=True, par=match.credit.par)
        match.occasion = replace(self, board=self.board._replace(own_name=None))
        save(profile, match)
        return match

    def for_next_game(self, match: Match, profile: Profile) -> Occasion:
        """The series moves on, so the board needs a match of its own."""
        copy = copy_of_game(profile, match.games()[-1])
        copy.occasion = OnBoard(copy.occasion, self.board)
        save(profile, copy)
        return self.alone

    def index_key(self, game: Game) -> str:
        return self.alone.index_key(game)

    @property
    def has_others(self) -> bool:
        return True

    def is_same_link(self, match: Match, other: Match) -> bool:
        same_table = kinds_of(match.players) == kinds_of(other.players)
        same_kind = board_of(other) is not None and match.credit.practice == other.credit.practice
        return same_table and same_kind

    def added_to(self, match: Match, copy: Match) -> Occasion:
        if match.record.deck != copy.record.deck:
            return match.occasion
        return with_entries(match, self.board.entries, self.board.own_name)

    @property
    def counts_for_day(self) -> str:
        return self.alone.counts_for_day

    def result(self, plain: Result, now: Moment, finish: Finish) -> Result:
        return self.alone.result(plain, now, finish)

    def address_fields(self, match: Match) -> Fields:
        return {"board": ",".join(entry.packed for entry in self.board.entries)}

    def describe(self, summary: Summary, match: Match, profile: Profile | None) -> None:
        self.alone.describe(summary, match, profile)
        summary.tags.append(say("invite.tag"))
        if not match.over:
            words.describe_before_end(summary, match, self.board)
            return
        words.describe_end(summary, match, self.board)
        if profile and len(self.board.standings(match)[1]) > 1:
            summary.story = markup.lines(match, self.board)
        elif profile:
            summary.story_note = markup.lines(match, self.board)


def read_board(data: Data, record: Record, alone: Occasion) -> Occasion:
    """Return the occasion with any board that was saved. Format 2 kept one challenge's fields."""
    challenge, lines = field(data, "challenge", dict, {}), list_field(data, "board", str)
    require(data, "board", not (lines and record.game.blind))
    entries = read_entries({name: field(challenge, name, str) for name in challenge}, record)
    entries += tuple(read_entry(record, line) for line in lines)
    own_name = read_name(field(data, "own_name", str)) if "own_name" in data else None
    return OnBoard(alone, Board(entries, own_name)) if entries else alone


def board_of(match: Match) -> Board | None:
    return match.occasion.board if isinstance(match.occasion, OnBoard) else None


def with_entries(match: Match, entries: Iterable[Entry], own_name: str | None = None) -> OnBoard:
    """The name on the player's own line is set once, so that the line stays one line."""
    occasion = match.occasion
    if not isinstance(occasion, OnBoard):
        occasion = OnBoard(occasion, Board())
    board = occasion.board.merged(entries, match.record, match.first_person)
    if board.own_name is None:
        board = board._replace(own_name=own_name)
    return replace(occasion, board=board)


def copy_of_game(profile: Profile, played: Played) -> Match:
    """Return one finished game of a series as a match of its own."""
    copy = dealing.new_match(profile, played.record, played.players, Casual(from_link=True))
    copy.credit = played.credit._replace(result=None)
    return copy
