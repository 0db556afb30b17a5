"""What is said of how a game was played, and the ladder of ranks."""

from collections.abc import Sequence

from game.cast.characters import CAST
from game.match.match import Match
from game.players import coach
from game.players.coach import Decision
from game.players.levels import LEVELS
from game.results.rank import (
    GAMES_COUNTED,
    LEVELS_DROP,
    PROVISIONAL_UNDER,
    RANKS,
    Grade,
    Rank,
    looseness,
    rank_of,
    rank_of_level,
)
from game.text.html import Content, Html, tag
from game.text.narration import rounded
from game.text.pictures import character
from game.text.widgets import button, note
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


def seal(rank: Rank, labelled: bool = False) -> Html:
    if labelled:
        return tag("span.rank-seal", rank.seal, role="img", aria_label=say(f"ladder.{rank.name}"))
    return tag("span.rank-seal", rank.seal, aria_hidden=True)


def _basis(grades: Sequence[Grade]) -> str:
    if (missing := PROVISIONAL_UNDER - len(grades)) > 0:
        return say("ladder.provisional", count=missing)
    return say("ladder.basis", count=len(grades))


def ribbon(grades: Sequence[Grade]) -> Content:
    """Give the front page's line, once there is a rank."""
    if not grades:
        return None
    rank = rank_of(grades)
    name = say("ladder.own", name=say(f"ladder.{rank.name}"))
    words = seal(rank), tag("b", name), tag("small", _basis(grades))
    return button("#/statistics", words, css_class="ribbon")


def ladder(grades: Sequence[Grade]) -> Html:
    """Show every rank, with the cast and the player where their play puts them."""
    own = rank_of(grades) if grades else None

    def rung(rank: Rank) -> Html:
        cast = (CAST[index] for index, level in enumerate(LEVELS) if rank_of_level(level) == rank)
        faces = (tag("span", character(name), say(f"cast.{name}")) for name in cast)
        you = rank == own and tag("strong.tag", say("seat.you"))
        name = tag("b", say(f"ladder.{rank.name}"))
        return tag("li", seal(rank), name, you, faces, aria_current=rank == own or None)

    about = say("ladder.about", count=GAMES_COUNTED)
    return tag(
        "section#ladder",
        tag("h2", say("ladder.title")),
        tag("ol", map(rung, RANKS)),
        note(_basis(grades) if grades else say("ladder.none")),
        note(about),
    )
