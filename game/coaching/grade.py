"""What is said of how a game was played, and the ladder of ranks."""

from collections.abc import Sequence

from game.cast.characters import CAST
from game.match.match import Match
from game.players import coach
from game.players.coach import Decision
from game.players.levels import LEVELS
from game.results.rank import (
    GAMES_COUNTED,
    GAMES_TO_EARN,
    LEVELS_DROP,
    RANKS,
    Grade,
    Rank,
    earned_rank,
    looseness,
    rank_of_level,
    way_up,
)
from game.text.html import Html, tag
from game.text.narration import rounded
from game.text.pictures import character
from game.text.widgets import note
from game.text.wording import say

# in looseness
WELL_UNDER = 1.1
FAIR_UNDER = 1.6
LUCK_WORTH_TELLING = 12  # points


def verdict(match: Match, seat: int, decisions: list[Decision]) -> Html:
    """Say how a seat played, and how the cards fell for it."""
    dropped = coach.points_dropped(decisions)
    loose = looseness([Grade(0, match.game.seats, dropped)])
    play = "well" if loose < WELL_UNDER else "fair" if loose < FAIR_UNDER else "loose"
    parts = coach.account(match.game, decisions, match.progress.view(seat))
    fortune = parts.deal + parts.luck - _usual_gift(match)
    luck = "even" if abs(fortune) < LUCK_WORTH_TELLING else "lucky" if fortune > 0 else "unlucky"
    figure = rounded(dropped) > 0 and tag("small", say("grade.dropped", count=rounded(dropped)))
    return tag("p#play-and-luck", tag("b", say(f"grade.{play}_{luck}")), " ", figure)


def _usual_gift(match: Match) -> float:
    """Return what opponents who are weaker than Hard give a seat, which is no luck of the cards."""
    seats = match.game.seats
    levels = [player.kind for player in match.players if player.computer]
    return sum(
        (LEVELS_DROP[level][seats] - LEVELS_DROP["hard"][seats]) / (seats - 1) for level in levels
    )


def seal(rank: Rank) -> Html:
    return tag("span.rank-seal", rank.seal, aria_hidden=True)


def _name(rank: Rank) -> str:
    return say(f"ladder.{rank.name}")


def promotion(rank: Rank) -> Html:
    return tag("span.promotion", seal(rank), tag("b", say("ladder.promoted", name=_name(rank))))


def _outlook(grades: Sequence[Grade]) -> str:
    """Return how many games are left before a rank, and after that the way to the next."""
    if not earned_rank(grades):
        return say("ladder.games_left", count=GAMES_TO_EARN - len(grades))
    if not (way := way_up(grades)):
        return say("ladder.basis", count=len(grades))
    rank, points = way
    return say("ladder.way_up", count=points, name=_name(rank))


def in_brief(grades: Sequence[Grade]) -> str:
    """Return the rank for the front page, or once a game has been graded, how far off it is."""
    if rank := earned_rank(grades):
        return _name(rank)
    return say("ladder.games_left_brief", count=GAMES_TO_EARN - len(grades)) if grades else ""


def ladder(grades: Sequence[Grade]) -> Html:
    """Show every rank, with the cast and the player where their play puts them."""
    own = earned_rank(grades)

    def rung(rank: Rank) -> Html:
        cast = (CAST[index] for index, level in enumerate(LEVELS) if rank_of_level(level) == rank)
        faces = (tag("span", character(name), say(f"cast.{name}")) for name in cast)
        you = rank == own and tag("strong.tag", say("seat.you"))
        name = tag("b", _name(rank))
        return tag("li", seal(rank), name, you, faces, aria_current=rank == own or None)

    about = say("ladder.about", count=GAMES_COUNTED)
    return tag(
        "section#ladder",
        tag("h2", say("ladder.title")),
        tag("ol", map(rung, RANKS)),
        note(_outlook(grades)),
        note(about),
    )
