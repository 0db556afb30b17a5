"""Kept games, as the list and the front page show them."""

from game.cups import markup as cup_markup
from game.cups.commands import under_way
from game.friends.markup import paste_box
from game.match.match import Match, board_of
from game.shared_table import held_hand
from game.storage.profile import Profile
from game.storage.saved_games import FINISHED, KEPT, UNFINISHED
from game.text import narration
from game.text.actions import Action
from game.text.html import Content, Html, join, marked, tag
from game.text.pictures import portrait
from game.text.widgets import Titled, button, icon_button, note, question
from game.text.wording import say
from game.views import heading_of


def describe(match: Match, when: str = "") -> Html:
    heading = heading_of(match)

    def score(seat: int, figure: str) -> Html:
        who = narration.seat_name(match, seat)
        level = narration.level(match, seat)
        who = say("games.with_level", who=who, level=level) if level else who
        face = seat < match.game.seats and portrait(match, seat)
        return tag("span", face, who, " ", tag("b", figure))

    status = heading.status and tag(marked("span.tag", waiting=heading.urgent), heading.status)
    tags = (tag("span.tag", words) for words in (heading.day, *heading.tags) if words)
    scores = join(*(score(*pair) for pair in enumerate(heading.figures)), by=" · ")
    details = tag("span.scores", scores), tag("small", join(heading.verdict, when, by=" · "))
    return join(join(status, tag("b", heading.title), *tags, by=" "), details)


def in_brief(match: Match) -> Content:
    """Return one line on the game that the front page continues."""
    heading = heading_of(match)
    figures = " : ".join(heading.figures)
    if match.game.seats == 1:
        figures = narration.amount(match.game, match.scores[0])
    return join(heading.title, heading.status or figures, by=" · ")


def cup_under_way(profile: Profile) -> Content:
    match = under_way(profile)
    return match and cup_markup.ribbon(board_of(match), match.id)


def way_back_to_hand(profile: Profile) -> Content:
    address = held_hand.address(profile)
    words = tag("b", say("shared.same_hand"))
    return address and button(address, words, icon="phone", css_class="ribbon")


def list_item(match: Match, when: str) -> Html:
    id = f"kept-{match.id}"
    moves = len(match.record.moves)
    words = describe(match, when)
    resume = button(
        Action.RESUME, words, match.id, "", "ribbon", id=id, data_kept="", data_moves=moves
    )
    delete = icon_button(
        Action.ASK_DELETE, say("games.delete"), match.id, "bin", aria_describedby=id
    )
    return tag("li", resume, delete)


def page() -> Titled:
    """Return the list's page, still empty. The entries are added a few at a time."""
    groups = ((tag("h2", say(f"games.{id}")), tag("ul", id=id)) for id in (UNFINISHED, FINISHED))
    limits = note(say("games.limits", count=KEPT[FINISHED]), id="limits")
    return Titled(say("games.title"), paste_box(), tag("div#paste-problem"), groups, limits)


def ask_delete(match: Match) -> Titled:
    words = tag("p", say("games.sure")), tag("p.ribbon", tag("span", describe(match)))
    keep = button(Action.CLOSE, say("games.keep"), css_class="primary")
    return question(
        say("games.delete"), words, keep, button(Action.DELETE, say("games.delete"), match.id)
    )
