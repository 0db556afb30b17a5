"""Who is in each seat of a game by link, as far as this device knows."""

from collections.abc import Sequence

from game.match.match import Match
from game.people import Person
from game.seats import people_at, with_people
from game.storage.profile import Profile


def learn_people(match: Match, told: Sequence[Person], is_news: bool) -> None:
    """Only a link that has new moves can change who has taken a seat."""
    people = {}
    for seat, known in people_at(match.players).items():
        person = told[seat]
        takes_over = person.id and (is_news or not known.id) and seat not in match.people
        first, second = (person, known) if takes_over else (known, person)
        people[seat] = first._replace(name=first.name or second.name)
    match.set_players(with_people(match.players, people))


def owners_seat(profile: Profile, match: Match) -> int | None:
    """Return the seat that has this device's id, if only one has."""
    id = profile.settings.person.id
    seats = [seat for seat, player in enumerate(match.players) if id and player.person.id == id]
    return seats[0] if len(seats) == 1 else None


def sender(match: Match) -> int | None:
    """Return the friend who moved last, or before that the only one who has taken a seat."""
    movers = map(match.progress.turn, reversed(range(len(match.record.moves))))
    seated = [seat for seat in match.friends if match.players[seat].person.id]
    host = seated[0] if len(seated) == 1 else None
    return next((seat for seat in movers if seat in match.friends), host)
