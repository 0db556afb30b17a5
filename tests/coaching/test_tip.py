import pytest

from game.coaching import tip as tips
from game.coaching.tip import tip
from game.match.progress import Progress
from game.players import coach
from game.players.levels import suggest
from game.puzzles.chapters import CHAPTERS
from game.rules.jiezhugan import Jiezhugan
from game.rules.moves import Move
from game.rules.ten import Ten, TenSolo
from tests.helpers import random_game
from tests.tab import Tab


def judged(progress, first=0):
    game = progress.record.game
    for moves, played in list(enumerate(progress.record.moves))[first:]:
        if progress.turn(moves) == 0:
            view = progress.view(0, moves)
            *_, values = filter(None, coach.appraise(game, view))
            yield coach.decision(game, view, played, values), values


@pytest.mark.parametrize(
    ("game", "deals", "first", "expected"),
    [
        (TenSolo(1), 6, 0, {"feeding", "leaving"}),
        (Ten(2), 12, 0, {"feeding", "leaving"}),
        (Jiezhugan(2), 20, 38, {"opening", "passing"}),  # From here the solver's values are exact.
    ],
)
def test_a_tip_is_true_of_the_cards_and_of_experts_values(game, deals, first, expected):
    seen = set()
    for deal in range(deals):
        progress = Progress.of(random_game(game, deal))
        values = dict(judged(progress, first))
        if not (found := tip(progress, 0, [*values])):
            continue
        seen.add(found.pattern)
        assert found.chapter in CHAPTERS
        for other_decision in found.decisions:
            view = progress.view(0, other_decision.moves)
            others = progress.view(0).piles[1]
            took = view.moves[other_decision.played]
            missed = view.moves[other_decision.better]
            assert values[other_decision][other_decision.better] == pytest.approx(
                max(values[other_decision].values())
            )
            assert other_decision.cost >= 1.5
            assert {
                "feeding": not took
                and game.worth((other_decision.played.card,))
                and other_decision.played.card in others,
                "leaving": game.worth(missed) and set(missed) <= set(others),
                "smaller": took
                and game.gain((other_decision.better.card, *missed))
                > game.gain((other_decision.played.card, *took)),
                "opening": not took and other_decision.played.card in others,
                "passing": missed and not took,
                "hasty": took and not missed,
            }[found.pattern]
    assert expected <= seen


def test_experts_own_game_gets_no_tip():
    game = Ten(2)
    progress = Progress.of(random_game(game, 1).up_to(0))
    while (seat := progress.turn()) is not None:
        progress = progress.after(suggest("expert", game, progress.view(seat), 0))
    assert tip(progress, 0, [decision for decision, _ in judged(progress)]) is None


def test_passing_up_long_catches_earns_advice():
    tab = Tab()
    match = tab.visit("game=jiezhugan&deal=914&players=easy,human")
    decisions = []
    while len(decisions) < 12:
        *_, move = match.thoughts(0)
        tab.commands.play(move)
        view = match.progress.view(1)
        idle = min(view.moves, key=lambda move: len(view.moves[move]))
        *_, values = filter(None, coach.appraise(match.game, view))
        decisions.append(coach.decision(match.game, view, idle, values))
        tab.commands.play(idle)
    assert tip(match.progress, 1, decisions).pattern == "passing"


def test_the_tip_is_the_pattern_that_cost_most(monkeypatch):
    names = {1: "feeding", 2: "leaving", 3: "leaving", 4: "hasty"}
    monkeypatch.setattr(tips, "patterns", lambda _, __, decision: iter([names[decision.moves]]))
    costs = {1: 6, 2: 4, 3: 4, 4: 5}
    decisions = [coach.Decision(n, None, Move(f"{n + 1}H"), 0, costs[n], False) for n in costs]
    assert tip(Progress.of(random_game(Ten(2), 1)), 0, decisions).pattern == "leaving"
