"""A cup's standings, its ribbon on the front page, its invitation, and its setup sheet."""

from collections.abc import Mapping

from game.cups.cup import USUAL_LENGTH, USUAL_LEVEL
from game.formats.link_fields import write_address
from game.invitations import markup
from game.leaderboard.leaderboard import Leaderboard, Standing
from game.leaderboard.lines import MOST_DEALS
from game.players.levels import LEVELS
from game.rules.ten import Ten, TenSolo
from game.seats import kinds_of, usual_players
from game.text.actions import Action
from game.text.html import Html, join, marked, tag
from game.text.narration import figure, presets_in_order
from game.text.plain_views import shared_title
from game.text.views import Heading
from game.text.widgets import Titled, button, buttons, note, radios
from game.text.wording import say


def standings(board: Leaderboard, on_result: bool = False) -> Html:
    """Return everyone's totals, and their scores deal by deal.

    A deal's scores show only once the player has played it.
    """
    length = board.length
    everyone = board.standings()
    known = len(board.own_line.entries)
    scores = [
        [entry.scores[board.seat] for entry in standing.line.entries] for standing in everyone
    ]
    by_deal = [[row[deal] for row in scores if deal < len(row)] for deal in range(known)]
    best = [max(played) if len(played) > 1 else None for played in by_deal]

    def cell(row: list[int], deal: int) -> Html:
        name = tag("span.unseen", say("cup.deal", number=deal + 1, count=length), " ")
        if deal >= len(row):
            return tag("span", name, "–")
        if deal >= known:
            return tag("span", name, tag("span", "●", role="img", aria_label=say("cup.hidden")))
        return tag(marked("span", best=row[deal] == best[deal]), name, figure(row[deal]))

    def item(standing: Standing, row: list[int]) -> Html:
        part_way = markup.part_way(standing.line, length)
        head = tag("div", markup.heading(standing, everyone, part_way))
        grid = length > 1 and tag("p.deals", (cell(row, deal) for deal in range(length)))
        is_final = on_result and known == length
        points = standing.total if is_final else None
        selector = marked("li", own=standing.is_own)
        return tag(selector, head, grid, data_standing=is_final, data_points=points)

    numbers = (tag("span", deal + 1) for deal in range(length))
    return join(
        markup.reminder(),
        length > 1 and tag("p.deals", numbers, aria_hidden=True),
        tag("ol.board", map(item, everyone, scores)),
        bool(board.others) and known < length and note(say("cup.so_far")),
    )


def sheet(board: Leaderboard) -> Titled:
    peek = not board.is_complete and buttons(markup.peek_button(board))
    return Titled(say("cup.standings"), standings(board), peek)


def ribbon(board: Leaderboard, match_id: str) -> Html:
    facts = " · ".join(filter(None, [progress(board), own_place(board)]))
    words = tag("b", say("cup.name")), tag("small", facts)
    return button(Action.RESUME, words, match_id, "cup", "ribbon.cup")


def setup(language: str) -> Titled:
    tables = {1: say("level.alone")} | {n: say("cup.seats", count=n) for n in Ten.seat_counts}
    levels = {level: say(f"level.{level}") for level in LEVELS}
    lengths = {length: str(length) for length in range(1, MOST_DEALS + 1)}
    presets = presets_in_order(Ten, language)
    choices = tag(
        "details",
        tag("summary", say("setup.more")),
        radios("seats", say("game.ten.name"), tables, Ten.seat_counts[-1]),
        radios("length", say("cup.length"), lengths, USUAL_LENGTH),
        radios("level", say("level.label"), levels, USUAL_LEVEL),
        radios("preset", say("menu.rules"), presets, next(iter(presets))),
    )
    start = buttons(button(Action.START_CUP, say("welcome.start"), css_class="primary"))
    form = tag("form#cup", tag("p", say("cup.about")), choices, tag("div.sheet-end", start))
    return Titled(say("cup.name"), form)


def chosen_address(chosen: Mapping[str, str]) -> str:
    """Return the address of a new cup, given what is chosen in each of the sheet's groups."""
    seats = int(chosen["seats"])
    game = TenSolo(seats) if seats == 1 else Ten(seats, Ten.presets[chosen["preset"]])
    fields = {
        "game": game.name,
        "rules": ",".join(game.rules),
        "players": ",".join(kinds_of(usual_players(game, chosen["level"]))),
        "deals": chosen["length"],
    }
    return write_address("cup", fields)


def own_place(board: Leaderboard) -> str:
    """Say where the player stands, once there is someone to compare with."""
    ranked = board.ranked()
    if not board.own_line.entries or len(ranked) == 1:
        return ""
    own = next(standing for standing in ranked if standing.is_own)
    return say("cup.place", place=own.place, count=len(ranked))


def progress(board: Leaderboard) -> str:
    if board.is_complete:
        return say("cup.done")
    return say("cup.deal", number=len(board.own_line.entries) + 1, count=board.length)


def invitation(board: Leaderboard, heading: Heading) -> str:
    """Return the words that go with the link. They give no score, which would be a spoiler."""
    played = len(board.own_line.entries)
    dare = (
        say("cup.played", played=played, count=board.length)
        if played
        else say("cup.come", count=board.length)
    )
    return f"{dare}\n{shared_title(heading)}"
