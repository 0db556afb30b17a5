"""Keeps the device's owner, with their name and face, on their line and in their seat."""

from game.leaderboard import old_entries
from game.leaderboard.leaderboard import Leaderboard
from game.match.match import Match, board_of
from game.people import Person
from game.seats import people_at, with_people
from game.storage.profile import Profile


def keep_owner(profile: Profile, match: Match) -> None:
    if match.board:
        match.set_board(board := with_owner(profile, match.board))
        face = board.own_line.person._replace(name=match.players[board.seat].name, id=0)
        match.set_players(with_people(match.players, {board.seat: face}))
    # An answer to "Who are you?" may be a slip, so the seat is theirs once they have moved.
    if match.remote and match.remote.moved_from in match.people:
        put_owner_in_seat(profile, match)


def with_owner(profile: Profile, board: Leaderboard) -> Leaderboard:
    """Return the board with the owner's name and face, unless someone else has played it."""
    owner = profile.identify(Person().beside(line.person for line in board.lines).animal)
    return board.owned_by(owner) if board.owner.id in (0, owner.id) else board


def is_owners(profile: Profile, match: Match) -> bool:
    """Whether the match is on the line of this device's owner.

    If not, it came in someone else's export, or format 4 let the player claim their line.
    """
    board = board_of(match)
    own_id = profile.settings.person.id
    if board.owner.id in (0, own_id):
        return True
    if not (match.over and board.is_complete) or match.flags.claimed:
        return False
    before_ids = old_entries.person_of(board.owner.name, match.record.moves)
    return board.owner.id == before_ids.id or own_id in board.own_line.joined_ids


def put_owner_in_seat(profile: Profile, match: Match) -> None:
    """The seat keeps the name that the others know it by, and a face from another browser."""
    seat = match.first_person
    people = people_at(match.players)
    person = people[seat]
    owner = profile.identify(people[seat].animal)
    if person.id in (0, owner.id):
        others = (people[other] for other in people if other != seat)
        person = person._replace(id=owner.id, animal=owner.animal).beside(others)
    person = person._replace(name=person.name or owner.name)
    match.set_players(with_people(match.players, {seat: person}))
