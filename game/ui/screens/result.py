"""The end of a game: the verdict, each score card by card, and what to do next."""

from html import escape

from game.match.match import Match
from game.players import coach
from game.rules.cards import in_order
from game.rules.view import View
from game.storage.profile import Profile
from game.text import narration
from game.ui.actions import Action, TableAction
from game.ui.browser.dom import by_id
from game.ui.pace import Pace
from game.ui.widgets import button, buttons
from game.ui.wording import say


def pile(match: Match, view: View, seat: int, whole: bool = True, note: str = "") -> str:
    """A seat's name and score over its cards: all of them, or only those that score."""
    game, unit = match.game, match.game.unit
    points = {card: game.worth((card,)) for card in in_order(view.piles[seat])}
    cards = sorted((card for card in points if whole or points[card]), key=lambda c: -points[c])
    name = escape(narration.seat_name(say.text, match, seat))
    score = say.html(f"unit.{unit}", count=view.scores[seat])
    return (
        f'<div class="pile"><h3><span>{name}</span><small>{note}</small><b>{score}</b></h3>'
        f"{say.strip(cards, points if unit == 'points' else None)}</div>"
    )


def _against_target(match: Match, seat: int) -> str:
    if (target := match.game.goals().get("target")) is None:
        return ""
    lead = match.scores[seat] - target
    return say.html(
        "result.reached" if lead >= 0 else "result.missed", target=target, count=abs(lead)
    )


def _series(match: Match) -> str:
    tally, game = match.tally, match.game
    if tally.length == 1:
        return ""
    title = say.html("series.game", number=len(tally.scores), count=tally.length)
    if tally.decided:
        title = narration.announce_winners(
            say.html, match, tuple(tally.champions(game)), "champion"
        )
    rows = "".join(
        f"<tr><th>{escape(narration.seat_name(say.text, match, seat))}</th>"
        f"<td>{wins:g}</td><td>{points}</td></tr>"
        for seat, (wins, points) in enumerate(tally.standings(game))
    )
    head = (
        f"<tr><td></td><th>{say.html('counter.won')}</th><th>{say.html('series.points')}</th></tr>"
    )
    return f'<table class="figures"><caption>{title}</caption>{head}{rows}</table>'


def _notes(profile: Profile, match: Match) -> list[str]:
    game, score = match.game, match.scores[0]
    notes = []
    if match.mode.guided:
        return [say.html("lesson.done")]
    if match.outcome.reason in ("last_one_in", "limit", "repeated"):
        notes.append(say.html(f"result.{match.outcome.reason}"))
    if game.seats == 1:
        ahead = [(name, goal) for name, goal in game.goals().items() if goal > score]
        if ahead:
            name, goal = ahead[0]
            notes.append(
                say.html("result.short_of", count=goal - score, goal=say.text(f"goal.{name}"))
            )
        if match.may_set_best and 0 < score == profile.totals().total(game.name).best:
            notes.append(say.html("result.best"))
    daily = profile.daily_scores()
    if match.day in daily.scores:
        if match.practice:
            notes.append(say.html("daily.counted", count=daily.scores[match.day]))
        notes.append(say.html("daily.streak", count=daily.streak(profile.now())))
    if match.practice:
        notes.append(say.html("result.practice"))
    elif match.assisted:
        notes.append(say.html("result.assisted"))
    return notes


def _way_back(profile: Profile, match: Match) -> str:
    """From practice to the game or series that is still waiting."""
    original = profile.games.get(match.copy_of)
    if original and not original.settled:
        return button(Action.RESUME, say.html("more.original"), original.id)
    return ""


def show(profile: Profile, match: Match) -> None:
    view = match.view(0)
    seats = list(range(len(view.piles)))
    if match.game.seats > 1:
        seats.sort(key=lambda seat: -view.scores[seat])
    piles = "".join(pile(match, view, s, False, _against_target(match, s)) for s in seats)
    look = "seal won" if match.won_by_a_person else "seal"
    seal = f'<span class="{look}" aria-hidden="true">{view.scores[seats[0]]}</span>'
    verdict = narration.verdict(say.html, match)
    again = say.html("result.again" if match.settled else "result.next")
    actions = buttons(
        button(TableAction.PLAY_AGAIN, again, look="primary"),
        _way_back(profile, match),
        "" if match.game.blind else button(TableAction.REVIEW, say.html("review.title")),
        button(TableAction.ALL_CARDS, say.html("result.deal")),
        button(TableAction.SHARE_RESULT, say.html("share.title")),
    )
    by_id("result").innerHTML = (
        f'<header>{seal}<div><h2 id="verdict" tabindex="-1">{verdict}</h2>'
        f"<p>{' · '.join(_notes(profile, match))}</p><p id=par></p></div></header>"
        f'<div class="scroll" tabindex="0" role="group" aria-labelledby="verdict">'
        f"{_series(match)}{piles}</div>{actions}"
    )
    by_id("result").hidden = False


async def par(match: Match, pace: Pace) -> int:
    """The score that Expert expects from a solo deal, before any flip."""
    values = await pace.think(coach.appraise(match.game, match.view(0, 0)))
    return round(max(values.values()))


async def show_par(match: Match, pace: Pace) -> None:
    if match.game.seats == 1:
        by_id("par").textContent = say.text("review.par", count=await par(match, pace))
