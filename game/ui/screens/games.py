"""The list of kept games, and the latest few on the front page."""

from itertools import islice

from game.match.match import Match
from game.storage.profile import Profile
from game.storage.saved_games import FINISHED, KEPT, UNFINISHED
from game.text import narration
from game.text.markup import escape, icon
from game.ui.browser.dom import button, document, say, window

OFFERED = 3


def _title(match: Match) -> str:
    tags = [match.day] if match.day else []
    if match.series.length > 1:
        number = len(match.series.scores) + 1
        tags.append(say.html("games.series", number=number, count=match.series.length))
    tags += [say.html("games.from_link")] if match.origin == "link" else []
    tags += [say.html("games.practice")] if match.practice else []
    labels = "".join(f' <span class="tag">{tag}</span>' for tag in tags)
    return f"<b>{narration.title(say.html, match)}</b>{labels}"


def _scores(match: Match) -> str:
    def score(seat: int, points: int) -> str:
        who = narration.seat_name(say.text, match, seat)
        if seat < match.game.seats and not (match.players[seat].human or match.game.blind):
            level = say.text(f"level.{match.players[seat].kind}")
            who = say.text("games.with_level", who=who, level=level)
        return f"<span>{escape(who)} <b>{points}</b></span>"

    return " · ".join(score(*pair) for pair in enumerate(match.scores))


def _progress(match: Match) -> str:
    if match.over:
        return narration.verdict(say.html, match)
    return say.html("games.progress", count=len(match.record.moves))


def describe(match: Match, when: str = "") -> str:
    details = " · ".join(filter(None, (_progress(match), when)))
    return f'{_title(match)}<span class="scores">{_scores(match)}</span><small>{details}</small>'


def offer(match: Match) -> str:
    words = f"{say.html('games.continue')} {describe(match)}"
    return button("resume", words, match.id, "play", "ribbon")


def latest(profile: Profile) -> str:
    return "".join(map(offer, islice(profile.games.find(UNFINISHED), OFFERED)))


def listing(profile: Profile) -> str:
    style = window.JSON.parse('{"dateStyle":"medium","timeStyle":"short"}')
    dates = window.Intl.DateTimeFormat.new(document.documentElement.lang, style)

    def entry(match: Match) -> str:
        words, id = describe(match, dates.format(float(match.saved_at))), match.id
        return (
            f'<li><button id="kept-{id}" class="ribbon" data-action="resume" data-arg="{id}" '
            f'data-kept data-moves="{len(match.record.moves)}"><span>{words}</span></button>'
            f'<button class="tool" data-action="ask_delete" data-arg="{id}" '
            f'aria-label="{say.html("games.delete")}" aria-describedby="kept-{id}">'
            f"{icon('bin')}</button></li>"
        )

    matches, html = list(profile.games.listed()), ""
    for heading, settled in (("games.unfinished", False), ("games.finished", True)):
        if entries := "".join(entry(match) for match in matches if match.settled == settled):
            html += f"<h2>{say.html(heading)}</h2><ul>{entries}</ul>"
    limits = say.html("games.limits", count=KEPT[FINISHED])
    return f'<p class="note">{limits}</p>{html or "<p>" + say.html("games.empty") + "</p>"}'
