"""The end of a game: the verdict, the seats in order, and what to do next."""

from html import escape

from game.match.friend import wins_with
from game.match.match import Match
from game.match.puzzles.attempt import Attempt
from game.match.puzzles.puzzle import has_puzzles, missed
from game.match.series import places
from game.players import coach
from game.rules.cards import in_order
from game.rules.view import View
from game.storage.profile import Profile
from game.text import narration
from game.text.markup import portrait
from game.ui import coaching
from game.ui.actions import Action, TableAction
from game.ui.browser.dom import by_id
from game.ui.pace import Pace
from game.ui.screens import challenge, ledger, result_panel
from game.ui.widgets import button, buttons, link
from game.ui.wording import say


def _who(match: Match, seat: int) -> str:
    return (
        f"{portrait(match, seat)}<span>{escape(narration.seat_name(say.text, match, seat))}</span>"
    )


def pile(match: Match, view: View, seat: int, whole: bool = True) -> str:
    """A seat's name and score over its cards: all of them, or only those that score."""
    game = match.game
    points = {card: game.worth((card,)) for card in in_order(view.piles[seat])}
    cards = sorted((card for card in points if whole or points[card]), key=lambda c: -points[c])
    score = say.html(f"unit.{game.unit}", count=view.scores[seat]).replace("-", "−")
    if paid := 0 if game.blind else view.scores[seat] - sum(points.values()):
        score = f"<small>{say.html('result.paid', count=narration.signed(paid))}</small> {score}"
    return (
        f'<div class="pile"><h3>{_who(match, seat)}<b>{score}</b></h3>'
        f"{say.strip(cards, points if game.unit == 'points' else None)}</div>"
    )


def _ranking(match: Match) -> str:
    scores, target = match.scores, match.game.goals().get("target")
    rows = []
    for place, seat in sorted(zip(places([(s,) for s in scores]), range(len(scores)), strict=True)):
        cell = f"<b>{scores[seat]}</b>".replace("-", "−")
        if target is not None:
            cell += f" <small>{narration.signed(scores[seat] - target)}</small>"
        who = f'<div><i data-rank="{place}">{place}</i>{_who(match, seat)}</div>'
        rows.append(f"<tr><th>{who}</th><td>{cell}</td></tr>")
    return f'<table class="figures ranking">{"".join(rows)}</table>'


def _details(match: Match) -> str:
    view, seats = match.view(0), list(range(len(match.scores)))
    if match.game.seats > 1:
        seats.sort(key=lambda seat: -match.scores[seat])
    scored = seats if match.game.unit == "points" else []
    piles = "".join(pile(match, view, seat, whole=False) for seat in scored)
    if match.game.seats == 1:
        figures = '<div id="rating"></div>' if match.has_par else ""
        figures = (
            challenge.comparison(match, match.challenge) if match.challenge else ""
        ) + figures
    else:
        figures = ledger.table(match) if match.series.length > 1 else _ranking(match)
    return f'{figures}<div id="missed"></div>{piles}'


def _is_best(profile: Profile, match: Match) -> bool:
    best = profile.totals().total(match.game.name).best
    return match.game.seats == 1 and match.may_set_best and 0 < match.scores[0] == best


def _against_target(match: Match, target: int) -> list[str]:
    """People who made it are told so, whoever won."""
    made = []
    for seat in match.people:
        who, over = narration.seat_name(say.text, match, seat), match.scores[seat] - target
        if over >= 0:
            key = "result.beat_target" if over else "result.met_target"
            made.append(say.html(key, who=who, count=over))
    return [f"{say.html('counter.target')} {target}", *made]


def _notes(profile: Profile, match: Match) -> list[str]:
    if match.mode.guided:
        return [say.html("lesson.done")]
    game, score, reason, notes = match.game, match.scores[0], match.outcome.reason, []
    if reason in ("last_one_in", "limit", "repeated"):
        notes.append(say.html(f"result.{reason}"))
    for name, goal in game.goals().items():
        if game.seats > 1:
            notes += _against_target(match, goal)
        elif goal > score:
            goal_name = say.text(f"goal.{name}")
            notes.append(say.html("result.short_of", count=goal - score, goal=goal_name))
            break
    daily = profile.daily_scores()
    if match.day in daily.scores:
        if match.practice:
            notes.append(say.html("daily.counted", count=daily.scores[match.day]))
        streak = say.html("daily.streak", count=daily.streak(profile.now()))
        notes.append(say.html("daily.late") if match.day in daily.late else streak)
    if match.practice:
        notes.append(say.html("result.practice"))
    elif match.assisted:
        notes.append(say.html("result.assisted"))
    return notes


def actions(profile: Profile, match: Match) -> str:
    again = say.html("result.again" if match.settled else "result.next")
    more = button(TableAction.ANOTHER_ROUND, say.html("ledger.more"), look="beside")
    original, way_back = profile.games.get(match.copy_of), ""
    if original and not original.settled:
        way_back = button(Action.RESUME, say.html("more.original"), original.id)
    review = "" if match.game.blind else button(TableAction.REVIEW, say.html("review.title"))
    others = (way_back, review, button(TableAction.ALL_CARDS, say.html("result.deal")))
    if match.friend is not None:
        looks = ("primary", "beside")
        send = button(
            TableAction.SEND,
            say.html("friend.send_last" if match.unsent else "friend.send_again"),
            look=looks[not match.unsent],
        )
        rematch = button(
            TableAction.PLAY_AGAIN, say.html("friend.rematch"), look=looks[match.unsent]
        )
        first = (send, rematch) if match.unsent else (rematch, send)
        return buttons(*first, button(TableAction.QR_CODE, say.html("friend.qr")), *others)
    if match.day or match.challenge:
        share = say.html("challenge.send_back" if match.challenge else "share.title")
        return buttons(
            button(TableAction.SHARE_RESULT, share, look="primary"),
            _next_daily(profile) if match.day else "",
            *others,
            button(TableAction.PLAY_AGAIN, again),
        )
    return buttons(
        button(TableAction.PLAY_AGAIN, again, look="primary"),
        more if match.may_extend else ledger.stop_button(match),
        *others,
        button(TableAction.SHARE_RESULT, say.html("share.title")),
    )


def _next_daily(profile: Profile) -> str:
    daily = profile.daily_scores()
    if daily.due(profile.now()) not in daily.scores:
        return link("#/daily", say.html("daily.today"), look="beside")
    return button(Action.CALENDAR, say.html("daily.calendar"), look="beside")


def show(profile: Profile, match: Match) -> bool:
    """True if there is something to celebrate."""
    best = _is_best(profile, match)
    won = best or match.won_by_a_person
    verdict, notes = narration.verdict(say.html, match), _notes(profile, match)
    score, tally = max(match.scores[: match.game.seats]), match.tally
    if match.settled and match.series.length > 1:
        champions = tuple(tally.champions(match.game))
        notes.insert(0, say.html("series.last_game") + verdict)
        verdict = narration.announce_winners(say.html, match, champions, "champion")
        score = tally.standings(match.game)[champions[0]].points
        won = bool({*champions} & {*match.people})
    elif match.series.length > 1:
        notes.insert(0, say.html("series.game", number=len(tally.scores), count=tally.length))
    elif match.challenge:
        notes.insert(0, verdict)
        verdict, won = challenge.verdict(match, match.challenge)
    elif match.friend is not None:
        names = (narration.seat_name(say.text, match, seat) for seat in range(match.game.seats))
        line = " : ".join(
            f"{who} {wins}" for who, wins in zip(names, wins_with(match), strict=True)
        )
        notes.append(say.html("friend.tally", tally=line))
    banner = say.html("result.best") if best else ""
    result_panel.show(score, verdict, notes, _details(match), actions(profile, match), won, banner)
    return won


async def show_assessment(match: Match, pace: Pace) -> None:
    """What takes time to work out: how well solo was played, and any ending that was missed."""
    if match.has_par:
        par, decisions = await coaching.par(match, pace), await coaching.decisions(match, 0, pace)
        cost = round(sum(decision.cost for decision in decisions))
        marks = "".join(f'<i class="{decision.mark}"></i>' for decision in decisions)
        by_id("rating").innerHTML = (
            f"<b>{say.html(f'rating.{coach.rating(decisions)}')}</b>"
            f'<span class="marks" aria-hidden="true">{marks}</span>'
            f"<small id=par>{say.html('review.par', count=par)} · "
            f"{say.html('rating.cost', count=cost)}</small>"
        )
    if not (has_puzzles(match.game) and match.mode.saved):
        return
    if puzzle := await pace.think(missed(match.record, match.people)):
        words = say.html(f"puzzle.missed_{match.game.unit}", count=puzzle.goal)
        by_id("missed").innerHTML = link(Attempt(puzzle).link(), words, "puzzle", "ribbon")
