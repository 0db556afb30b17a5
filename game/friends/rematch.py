"""A rematch follows from the game before it, so that every phone makes the same one."""

from collections.abc import Iterator

from game.formats.packing import pack_moves
from game.formats.record import Record, deal_from_text
from game.match.by_link import ByLink
from game.match.match import Match, by_link, deal_key
from game.match.progress import Progress
from game.storage import dealing
from game.storage.profile import Profile


def next_deal(finished: Record) -> Record:
    return deal_from_text(finished.game, f"{finished.deck} {pack_moves(finished.moves)}")


def ending_that_led_to(rematch: Record, match: Match) -> Record | None:
    """Return the whole game that a rematch follows from, even if its last round wasn't seen."""
    if sum(match.progress.view(0).hand_sizes) > match.game.seats:
        return None
    endings = _endings(match.progress)
    return next((record for record in endings if next_deal(record).deck == rematch.deck), None)


def _endings(progress: Progress) -> Iterator[Record]:
    if (seat := progress.turn()) is None:
        yield progress.record
        return
    for move in progress.view(seat).moves:
        yield from _endings(progress.after(move))


def next_order(match: Match) -> list[int]:
    """Return who moves to each seat. The lead goes round the people, and computers stay."""
    people = sorted(match.people + match.friends)
    moving = dict(zip(people, people[1:] + people[:1], strict=True))
    return [moving.get(seat, seat) for seat in range(match.game.seats)]


def rematch(profile: Profile, match: Match) -> Match | None:
    """Return the same people's next game. There is none until the last move has been sent."""
    if not match.over or match.is_unsent:
        return None
    order = next_order(match)
    record = next_deal(match.record)
    players = tuple(match.players[seat] for seat in order)
    if begun_by_friend := next(profile.games.find(deal_key(record, players)), None):
        return begun_by_friend
    wins = by_link(match).wins_after(match.progress)
    mode = ByLink(wins=tuple(wins[seat] for seat in order))
    following = dealing.new_match(profile, record, players, mode)
    following.mark_begun()
    return dealing.start(profile, following)
