"""The coach's slow work, done between frames. The latest answers are remembered."""

import asyncio
from collections.abc import Callable

from game.match.match import Match
from game.players import coach
from game.players.coach import Decision
from game.rules.cards import Cards
from game.ui.pace import Pace

_par: dict[Cards, int] = {}
_decisions: dict[object, list[Decision]] = {}


async def par(match: Match, pace: Pace) -> int:
    """Return the score that Expert expects from a solo deal, before any flip."""
    deck = match.record.deck
    if match.credit.par:
        return match.credit.par
    if deck not in _par:
        values = await pace.think(coach.appraise(match.game, match.progress.view(0, 0)))
        _par.clear()
        _par[deck] = round(max(values.values()))
    return _par[deck]


def judged_already(match: Match) -> list[Decision]:
    return _decisions.get((match.record, match.first_person), []) if match.has_par else []


async def decisions(
    match: Match, seat: int, pace: Pace, progress: Callable[[float], bool] = lambda _: True
) -> list[Decision]:
    """Judge each of a seat's moves. `progress` is told the share done, and can cancel."""
    game, moves, key = match.game, match.record.moves, (match.record, seat)
    if key not in _decisions:
        turns = [
            made for made, past in enumerate(match.progress.view(seat).past) if past.seat == seat
        ]
        judged: list[Decision] = []
        for made in turns:
            await asyncio.sleep(0)
            view = match.progress.view(seat, made)
            values = await pace.think(coach.appraise(game, view))
            judged.append(coach.decision(game, view, moves[made], values))
            if not progress(len(judged) / len(turns)):
                return []
        _decisions.clear()
        _decisions[key] = judged
    return _decisions[key]
