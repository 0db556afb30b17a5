"""The end of a game: the verdict, the seats in order, and what to do next."""

from game.match.match import Match
from game.match.series import places
from game.players import coach
from game.text.html import Content, Html, join, tag
from game.text.narration import figure, signed
from game.text.summary import Summary
from game.text.wording import say
from game.ui.markup import board, friends, ledger
from game.ui.markup.game_details import moves_told, pile, who
from game.ui.markup.widgets import button, buttons, row

CONFETTI = tag("div.confetti", [tag("i")] * 14, aria_hidden=True)


def _ranking(match: Match, seats: list[int]) -> Html:
    scores, target, rows = match.scores, match.game.goals().get("target"), []
    for seat in seats:
        place = places([(score,) for score in scores])[seat]
        over = None if target is None else (" ", tag("small", signed(scores[seat] - target)))
        head = tag("div", tag("i", place, data_rank=place), who(match, seat))
        rows.append(row(head, (tag("b", figure(scores[seat])), over)))
    return tag("table.figures.ranking", rows)


def _details(match: Match, summary: Summary) -> Content:
    if summary.explanation:
        turns = moves_told(match, match.occasion.preset_moves + 1)
        return tag("p#idea", summary.explanation), tag("ol.log", turns)
    view, seats = match.progress.view(0), list(range(len(match.scores)))
    if match.game.seats == 1:
        figures = join(match.has_par and tag("div#rating"))
    else:
        seats.sort(key=lambda seat: -match.scores[seat])
        figures = ledger.table(match) if match.series.length > 1 else _ranking(match, seats)
    piles = [pile(match, view, seat, whole=False) for seat in seats if match.game.unit == "points"]
    question = not match.seat_known and tag("div.question", friends.who_are_you(match))
    return question, match.board and board.lines(match), figures, tag("div#missed"), piles


def actions(summary: Summary) -> Html:
    looks = ["primary", *["beside"] * (len(summary.main) - 1), *[""] * len(summary.others)]
    pairs = zip(summary.main + summary.others, looks, strict=True)
    return buttons(button(does, say(key), arg, look=look) for (does, key, arg), look in pairs)


def panel(match: Match, summary: Summary) -> Html:
    banner = summary.banner and tag("strong.tag", summary.banner)
    verdict = tag("h2#verdict", summary.verdict, tabindex=-1)
    words = tag("div", banner, verdict, tag("p", " · ".join(summary.notes + summary.remarks)))
    seal = tag("span#seal", summary.score, aria_hidden=True)
    details = _details(match, summary)
    return join(
        tag("header.won" if summary.won else "header", seal, words),
        tag("div.scroll", details, tabindex=0, role="group", aria_labelledby="verdict"),
        (actions(summary), summary.won and CONFETTI),
    )


def rating(par: int, decisions: list[coach.Decision]) -> Html:
    cost = say("rating.cost", count=round(sum(decision.cost for decision in decisions)))
    marks = tag("span.marks", (tag(f"i.{one.mark}") for one in decisions), aria_hidden=True)
    figures = tag("small#par", say("review.par", count=par), " · ", cost)
    return join(tag("b", say(f"rating.{coach.rating(decisions)}")), marks, figures)
