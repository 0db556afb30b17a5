"""Jiezhugan for two. The other hand is every unseen card, so nothing is hidden: search it.

Search alone expects the best reply, and so sets no traps. While the other seat has played
greedily, a second search that expects it to go on doing so is counted in too.
"""

from collections.abc import Iterator
from random import Random

from game.players.expert.hidden_cards import odds_by_seat
from game.players.expert.jiezhugan.ranks import kept, ranks
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.view import View

EFFORT = 8000  # moves tried, for one decision
STEP = 200
WIDE = 99.0
LIKELY = 0.8  # how much of a capture in prospect is counted
TRUST = 0.3
TRAP_ROUNDS = 2


class Pause(Exception):
    """Unwinds the search. What it had finished is remembered, so starting again is cheap."""


def distinct(row: str, mine: str, theirs: str) -> list[str]:
    """Return captures, biggest first; then one rank for each way that the hands share a rank."""
    idle = {(mine.count(r), theirs.count(r)): r for r in dict.fromkeys(mine) if r not in row}
    return [rank for rank in dict.fromkeys(row) if rank in mine] + list(idle.values())


def guess(row: str, mine: str, theirs: str) -> float:
    """Return an estimate of the lead.

    The oldest card that either can match will probably go to them, with all after it.
    """
    for index, rank in enumerate(row):
        if rank in mine or rank in theirs:
            return (len(row) + 1 - index) * (LIKELY if rank in mine else -LIKELY)
    return 0


class Search:
    """A lead is how many more cards the seat to move will collect than the other."""

    def __init__(self, chains: bool) -> None:
        self.work = 0
        self._chains = chains
        self._pause_at = STEP
        self._bounds: dict[tuple[str, str, str, int], tuple[float, float]] = {}
        self._best: dict[tuple[str, str, str], str] = {}

    def _lay(self, row: str, rank: str) -> tuple[int, str]:
        if rank not in row:
            return 0, row + rank
        index = kept(row, rank, self._chains)
        return len(row) + 1 - index, row[:index]

    def after(
        self, row: str, mine: str, theirs: str, rank: str, depth: int, low: float, high: float
    ) -> float:
        """Return the lead after playing a rank, exact if it is between `low` and `high`."""
        gain, row = self._lay(row, rank)
        mine = mine.replace(rank, "", 1)
        if depth == 1 or not theirs:
            return gain - guess(row, theirs, mine)
        return gain - self._lead(row, theirs, mine, depth - 1, gain - high, gain - low)

    def _lead(self, row: str, mine: str, theirs: str, depth: int, low: float, high: float) -> float:
        least, most = self._bounds.get((row, mine, theirs, depth), (-WIDE, WIDE))
        if least >= high or least == most:
            return least
        if most <= low:
            return most
        if self.work >= self._pause_at:
            self._pause_at = self.work + STEP
            raise Pause
        choices = distinct(row, mine, theirs)
        choice = self._best.get((row, mine, theirs), choices[0])
        choices.remove(choice)
        best = -WIDE
        tried = 0
        for rank in (choice, *choices):
            tried += 1
            lead = self.after(row, mine, theirs, rank, depth, max(low, best), high)
            if lead > best:
                best = lead
                choice = rank
                if best >= high:
                    break
        self.work += tried
        self._best[row, mine, theirs] = choice
        bounds = (best if best > low else least, best if best < high else most)
        self._bounds[row, mine, theirs, depth] = bounds
        return best

    def against_greed(self, row: str, mine: str, theirs: str, rank: str, rounds: int) -> float:
        """Return the mean lead after playing a rank, if they capture when they can, else play any
        card.
        """
        gain, row = self._lay(row, rank)
        mine = mine.replace(rank, "", 1)
        replies = distinct(row, theirs, mine)
        if replies and replies[0] in row:
            replies = replies[:1]
        total = 0.0
        for reply in replies:
            loss, left, rest = *self._lay(row, reply), theirs.replace(reply, "", 1)
            lead = guess(left, mine, rest)
            if rounds > 1 and mine:
                choices = distinct(left, mine, rest)
                lead = max(self.against_greed(left, mine, rest, r, rounds - 1) for r in choices)
            total += (lead - loss) / len(replies)
        return gain + total


def _leads(search: Search, view: View, depth: int) -> Iterator[dict[Move, float]]:
    """Pauses with nothing, and then gives each move's lead at that depth."""
    row, mine, theirs = map(ranks, (view.table, view.hand, view.unseen()))
    choices = distinct(row, mine, theirs)
    leads: dict[str, float] = {}
    while len(leads) < len(choices):
        rank = choices[len(leads)]
        try:
            leads[rank] = search.after(row, mine, theirs, rank, depth, -WIDE, WIDE)
        except Pause:
            yield {}
    yield _by_move(view, leads)


def _by_move(view: View, by_rank: dict[str, float]) -> dict[Move, float]:
    """Return each move's value.

    Ranks that `distinct` left out are worth the same as the one that it kept.
    """
    row, mine, theirs = map(ranks, (view.table, view.hand, view.unseen()))

    def kind(rank: str) -> object:
        return rank if rank in row else (mine.count(rank), theirs.count(rank))

    by_kind = {kind(rank): value for rank, value in by_rank.items()}
    return {move: by_kind[kind(move.card[0])] for move in view.moves}


def _search(game: Jiezhugan, view: View) -> Search:
    return Search(game.chains and len(set(ranks(view.table))) < len(view.table))


def solve(game: Jiezhugan, view: View) -> Iterator[dict[Move, float]]:
    """Yield each move's lead at the end, against the best defence. It is for small hands."""
    return _leads(_search(game, view), view, sum(view.hand_sizes) + 1)


def judge(game: Jiezhugan, view: View, random: Random) -> Iterator[dict[Move, float]]:
    row, mine, theirs = map(ranks, (view.table, view.hand, view.unseen()))
    search = _search(game, view)
    choices = distinct(row, mine, theirs)
    greedy = all(fit == 1 for fit in odds_by_seat(game, view)[1 - view.seat].values())
    trust = TRUST * greedy
    by_rank = dict.fromkeys(choices, 0.0)
    for rank in choices if greedy else ():
        yield {}
        by_rank[rank] = search.against_greed(row, mine, theirs, rank, TRAP_ROUNDS)
    traps = _by_move(view, by_rank)

    for depth in range(2, len(mine + theirs) + 2):
        for leads in _leads(search, view, depth):
            if not leads and search.work > EFFORT:
                return
            yield {move: (1 - trust) * lead + trust * traps[move] for move, lead in leads.items()}
