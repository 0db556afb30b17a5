"""The coach's slow work, done between frames. The latest answers are remembered."""

import asyncio
from collections.abc import Callable
from math import inf

from game.match.match import Match
from game.match.progress import Progress
from game.players import coach
from game.players.coach import Decision
from game.rules.cards import Cards
from game.ui.pace import LONGEST_ADVICE, Pace

_par: dict[Cards, int] = {}
_decisions: dict[object, list[Decision]] = {}


async def par(match: Match, pace: Pace) -> int:
    """Return the score that Expert expects from a solo deal, before any flip."""
    deck = match.record.deck
    if match.flags.par:
        return match.flags.par
    if deck not in _par:
        # It is stored and shared, so it must be the same on every device.
        values = await pace.think(coach.appraise(match.game, match.progress.view(0, 0)), inf)
        _par.clear()
        _par[deck] = round(max(values.values()))
    return _par[deck]


def judged_already(match: Match) -> list[Decision]:
    return _decisions.get((match.record, match.first_person), []) if match.has_par else []


async def decisions(
    played: Progress, seat: int, pace: Pace, progress: Callable[[float], bool] = lambda _: True
) -> list[Decision]:
    """Judge each of a seat's moves. `progress` is told the share done, and can cancel."""
    key = played.record, seat
    if key in _decisions:
        return _decisions[key]
    game = played.record.game
    turns = [*played.turns_of(seat)]
    # A grade must be the same on every device. Jiezhugan has none, and may take long.
    longest = inf if game.flips else LONGEST_ADVICE
    judged: list[Decision] = []
    for view, move in turns:
        await asyncio.sleep(0)
        values = await pace.think(coach.appraise(game, view), longest)
        judged.append(coach.decision(game, view, move, values))
        if not progress(len(judged) / len(turns)):
            return []
    _decisions.clear()
    _decisions[key] = judged
    return judged
