"""The heading and the table's words of an ordinary match, and what goes into a chat with it."""

from game.match.match import Match
from game.match.mode import Casual
from game.rules.ten import BLACK_ACES, PEEK
from game.seats import Edge
from game.text import narration
from game.text.actions import TableAction
from game.text.plain_ending import standings, verdict
from game.text.views import Choice, Ending, Heading, TableText
from game.text.wording import say


def plain_heading(match: Match) -> Heading:
    series = match.series
    tags = []
    figures = tuple(map(narration.figure, match.scores))
    if series.length > 1 and match.settled:
        figures = standings(match)
        tags.append(say("games.whole_series", count=series.length))
    elif series.length > 1:
        tags.append(say("games.series", number=len(series.scores) + 1, count=series.length))
    if match.is_shared:
        tags.append(say("family.shared"))
    if match.mode == Casual(from_link=True) and not match.board:
        tags.append(say("games.from_link"))
    progress = say("games.progress", count=len(match.record.moves))
    return Heading(
        title=say(f"game.{match.game.name}.name"),
        figures=figures,
        verdict=verdict(match) if match.over else progress,
        tags=tuple(tags),
    )


def plain_table_text(match: Match) -> TableText:
    game = match.game
    if match.is_shared and not game.blind:
        return _at_shared_table(match)
    aces = tuple(ace for ace, _ in BLACK_ACES if game.flips and game.worth((ace,)))
    if aces and game.seats > 1:  # They would be a surprise in someone's first game.
        return TableText(say("game.ten.opening_with_aces", cards=aces))
    return TableText(say(f"game.{game.name}.opening"))


def _at_shared_table(match: Match) -> TableText:
    is_later = match.series.scores or match.flags.copy_of
    loses_peek = match.players[-1].edge == Edge.FACE_UP and PEEK.value(match.game.rules)
    hands = Choice(TableAction.HAND_CODE, "shared.hands", icon="scan")
    return TableText(
        opening=say("shared.check_sign" if is_later else "shared.opening"),
        caption=say("shared.no_peek_face_up") if loses_peek else "",
        more=(hands,) if match.people else (),
    )


def shared_title(heading: Heading) -> str:
    site = say("site.name")
    name = heading.title if site in heading.title else f"{site} · {heading.title}"
    return f"{name} {heading.day}".strip()


def result_text(match: Match, heading: Heading, ending: Ending) -> str:
    scores = " : ".join(heading.figures[: match.game.seats])
    return "\n".join([shared_title(heading), f"{scores} · {ending.verdict}", *ending.shared_notes])
