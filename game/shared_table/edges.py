"""Playing from an edge, where a card is known only by its place."""

from game.match.match import Match
from game.rules.cards import Card
from game.rules.moves import Move
from game.seats import at_edges, face_up_seats
from game.storage.profile import Profile


def move_at(match: Match, seat: int, place: int, aim: Card | None) -> Move | None:
    """Return the move of the card in a place, from 1. It takes the card aimed at if it can."""
    if seat != match.turn or not (card := match.progress.places(seat)[place - 1]):
        return None
    moves = match.progress.view(seat).moves
    plain = Move(card)
    aimed = Move(card, aim)
    return aimed if moves.get(aimed, moves[plain]) != moves[plain] else plain


def turn_hand_over(profile: Profile, match: Match, seat: int) -> None:
    """Lay a seat's cards face up, or face down again."""
    match.set_players(at_edges(match.players, True, {*face_up_seats(match.players)} ^ {seat}))
