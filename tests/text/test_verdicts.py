"""What a result says is checked against a plain replay of its records."""

import re
from itertools import pairwise

import pytest

from game.cast.characters import characters
from game.site.sources import messages
from game.text.plain_ending import against_target
from game.ui.markup import more, result
from game.views import ending_of
from game.visits.tables import VISITS
from tests.markup import goals_in, read
from tests.tab import Tab, passed, play_out

WORDS = messages("en")
TABLES = [
    "game=ten-solo",
    "game=ten&players=human,hard",
    "game=ten&players=easy,human,medium,hard&rules=red-fives-10,peek&series=2&decide=ledger",
    "game=ten&players=human,easy,easy&series=2",
    "game=ten&players=human,easy,friend",
    "game=jiezhugan&players=easy,human,easy",
    "game=train&rules=turns-10",
]


def final_scores(match):
    """Return each game's scores by today's seats."""
    games = [played.record for played in match.games()]
    scores = [game.game.scores(game.replay()[-1].state) for game in games]
    seats = range(match.game.seats)
    return [
        [score[(seat + len(games) - 1 - n) % len(seats)] for seat in seats]
        for n, score in enumerate(scores)
    ]


def merits(match):
    """Return what decides the match for each seat, the weightiest figure first."""
    games = final_scores(match)
    seats = range(match.game.seats)
    totals = [sum(game[seat] for game in games) for seat in seats]
    shares = [[(n == max(game)) / min(game.count(n), 2) for n in game] for game in games]
    wins = [sum(share[seat] for share in shares) for seat in seats]
    if match.series.by_ledger or len(games) == 1:
        return [(total,) for total in totals]
    return list(zip(wins, totals, strict=True))


def name_of(match, seat):
    cast = characters(match.players)
    return (
        WORDS[f"cast.{cast[seat]}"]
        if seat in cast
        else "You"
        if seat in match.people
        else "the Rabbit"
    )


def number(text):
    parts = {"¼": ".25", "½": ".5", "¾": ".75", "−": "-", "★": ""}
    return float(text.translate(str.maketrans(parts)))


@pytest.mark.parametrize("query", TABLES)
def test_a_verdict_its_seal_and_the_last_word_are_true(query):
    for seed in range(15):
        tab = Tab(seed=seed)
        tab.visit(query)
        if seed % 3 == 0:
            tab.commands.take_hint()
        match = play_out(tab)
        ending = ending_of(match, tab.profile)
        you = match.first_person
        merit = merits(match)
        panel = read(result.panel(match, ending))
        seal = number(panel.one(id="seal").text)
        label = panel.one(id="number").one("small").text
        winners = [seat for seat, one in enumerate(merit) if one == max(merit)]
        net = merit[you][0] - sum(one[0] for one in merit) / len(merit)
        assert seal == (net if label == "your net" else merit[you][0])
        assert label == (
            "your score"
            if match.series.length == 1
            else ("your net" if match.series.by_ledger else "games you won")
        )
        told = panel.text + read(more.sheet(match, tab.games)).text
        assert ("no Best" in told) == (match.game.seats == 1 and seed % 3 == 0)
        if match.game.seats == 1:
            grade = "excellent" if seal >= 230 else "good" if seal >= 180 else "short"
            assert ending.verdict == WORDS[f"verdict.{grade}"]
            continue
        assert ending.won == (you in winners) or len(winners) > 1
        assert all(name_of(match, seat).lower() in ending.verdict.lower() for seat in winners)
        assert bool(re.search("draw|Joint", ending.verdict)) == (len(winners) > 1)
        says = getattr(ending.face, "says", "")
        for seat, name in characters(match.players).items():
            if says == WORDS[f"talk.{name}.won"]:
                assert winners == [seat]
            if says == WORDS[f"talk.{name}.lost"]:
                assert you in winners
                assert seat not in winners
            if says in (WORDS[f"talk.{name}.won"], WORDS[f"talk.{name}.lost"]):
                assert panel.one("header").all("use")[0]["href"] == f"#portrait-{name}"
        if over := re.search(r"Target (\d+) · You beat it by (\d+)", against_target(match)):
            assert int(over[1]) + int(over[2]) == match.scores[you]


def holds(words, match):
    """Judge a goal by its English words alone."""
    you = match.first_person
    totals = [merit[-1] for merit in merits(match)]
    amount = int(found[0]) if (found := re.search(r"\d+", words.partition(",")[0])) else 1
    others = totals[:you] + totals[you + 1 :]
    if words.startswith("Finish with"):
        return totals[you] >= amount
    if words.startswith("Finish in the top"):
        return sum(other > totals[you] for other in others) < amount
    if words.startswith("Win"):
        return totals[you] - max(others) >= amount
    states = [step.state for step in match.record.replay()]
    gains = [
        match.game.scores(after)[you] - match.game.scores(before)[you] + match.game.blind
        for before, after in pairwise(states)
        if before.turn == you
    ]
    return max(gains) >= amount


def test_a_goal_is_shown_as_won_exactly_when_its_words_have_come_true():
    tab = passed(len(VISITS))
    for number in [*range(1, len(VISITS) + 1)] * 2:
        held = tab.profile.envelopes()[number]
        tab.go(f"#/visit/{number}")
        match = play_out(tab)
        for bit, (words, won) in zip(
            (1, 2, 4), goals_in(ending_of(match, tab.profile)), strict=True
        ):
            assert won == (holds(words, match) or bool(held & bit)), (number, words)


def test_among_several_people_the_verdict_has_the_winners_face():
    tab = Tab()
    match = tab.start("game=ten&deal=1&players=human,human")
    (winner,) = match.progress.outcome.winners
    assert ending_of(match, tab.profile).face == match.players[winner].person
