"""A challenge in words, and the two games side by side."""

from html import escape

from game.formats.links import Challenge
from game.match.challenge import Turn, partings, turns
from game.match.match import Match
from game.text.narration import challenger, signed
from game.ui.widgets import note
from game.ui.wording import say


def to_beat(challenge: Challenge, theirs: list[Turn]) -> str:
    key = "challenge.beat" if challenge.name else "challenge.beat_unnamed"
    words = say.html(key, who=challenge.name, count=theirs[-1].score)
    return words + say.html("challenge.assisted") if challenge.assisted else words


def verdict(match: Match, challenge: Challenge) -> tuple[str, bool]:
    """And whether the player won."""
    lead = match.scores[0] - turns(match, challenge)[-1].score
    key = "challenge.won" if lead > 0 else "challenge.lost" if lead else "challenge.level"
    return say.html(key, who=challenger(say.text, challenge), count=abs(lead)), lead > 0


def comparison(match: Match, challenge: Challenge) -> str:
    ours, theirs = turns(match), turns(match, challenge)

    def cell(game: list[Turn], turn: int) -> str:
        gain = game[turn].score - (game[turn - 1].score if turn else 0)
        return f"<td>{say.named(game[turn].card)} <small>{signed(gain)}</small></td>"

    name = escape(challenger(say.text, challenge))
    name += say.html("challenge.assisted") if challenge.assisted else ""
    rows = "".join(
        f"<tr><th>{say.html('challenge.turn', number=turn + 1)}</th>"
        f"{cell(ours, turn)}{cell(theirs, turn)}</tr>"
        for turn in partings(ours, theirs)
    )
    return (
        f'<table class="figures" id="comparison"><tr><td></td>'
        f"<th>{say.html('seat.person_one')}</th><th>{name}</th></tr>"
        f'<tr class="deciding"><th>{say.html("counter.score")}</th>'
        f"<td>{ours[-1].score}</td><td>{theirs[-1].score}</td></tr>{rows}</table>"
        + note(say.html("challenge.parted" if rows else "challenge.same"))
    )
