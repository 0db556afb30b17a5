"""A challenge in words, and the two games side by side."""

from game.formats.links import Challenge
from game.match.challenge import Turn, partings, turns
from game.match.match import Match
from game.text.html import Content, Html, join, tag
from game.text.narration import challenger, signed
from game.text.wording import named, say
from game.ui.markup.widgets import head_row, note, row


def to_beat(challenge: Challenge, score: int) -> str:
    key = "challenge.beat" if challenge.name else "challenge.beat_unnamed"
    return (
        say(key, who=challenge.name, count=score) + say("challenge.assisted") * challenge.assisted
    )


def comparison(match: Match, challenge: Challenge) -> Html:
    ours, theirs = turns(match), turns(match, challenge)

    def cell(game: list[Turn], turn: int) -> Content:
        gain = game[turn].score - (game[turn - 1].score if turn else 0)
        return named(game[turn].card), " ", tag("small", signed(gain))

    name = challenger(challenge) + say("challenge.assisted") * challenge.assisted
    scores = row(say("counter.score"), ours[-1].score, theirs[-1].score, look="deciding")
    parted = partings(ours, theirs)
    rows = (
        row(say("challenge.turn", number=n + 1), cell(ours, n), cell(theirs, n)) for n in parted
    )
    table = tag("table#comparison.figures", head_row(say("seat.person_one"), name), scores, rows)
    return join(table, note(say("challenge.parted" if parted else "challenge.same")))
