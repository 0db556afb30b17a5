"""What the guide teaches on each turn of a lesson."""

from game.coaching.scripts import SCRIPTS
from game.match.match import Match
from game.players.levels import suggest
from game.rules.cards import is_red
from game.rules.moves import Move

ALWAYS = ("ten", "face", "idle", "match", "lay")  # One of these explains any move.


def guided_move(match: Match, moves: int) -> Move:
    """The guide plays as Hard does, whose every move can be explained in a sentence."""
    return suggest("hard", match.game, match.progress.view(match.first_person, moves), seed=0)


def true_ideas(match: Match, moves: int) -> list[str]:
    """Return the ideas that are true of the guided move, after that many moves."""
    game, view = match.game, match.progress.view(match.first_person, moves)
    move, last = guided_move(match, moves), len(view.hand) == 1
    taken = view.moves[move]
    if not game.flips:
        smaller = any(0 < len(cards) < len(taken) for cards in view.moves.values())
        truths = {"match": bool(taken), "lay": not taken, "longer": smaller, "pile": last}
        return [idea for idea, true in truths.items() if true]
    own = [made for made in match.decisions() if made < moves][-1:]
    flip = [event.kind for made in own for event in match.progress.events(made + 1)][-2:]
    caught = (move.card, *taken) if taken else ()
    truths = {
        "ten": bool(taken) and move.card[0] not in "TJQK",
        "face": bool(taken) and move.card[0] in "TJQK",
        "idle": not taken,
        "steal": flip == ["flipped", "stolen"],
        "flip": flip == ["flipped", "captured"],
        "red": any(map(is_red, caught)),
        "aces": bool({"AS", "AC"} & {*caught}),
        "target": last,
    }
    return [idea for idea, true in truths.items() if true]


def idea(match: Match) -> str:
    """Return the script's idea for this turn if it is still true, and otherwise a plain one."""
    true = true_ideas(match, len(match.record.moves))
    planned = SCRIPTS[match.game.name].ideas[len(match.decisions())]
    return planned if planned in true else next(one for one in ALWAYS if one in true)
