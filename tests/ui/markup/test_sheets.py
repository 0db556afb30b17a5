"""What the sheets and pages hold."""

from game.coaching.review import Review
from game.daily import markup as calendar
from game.formats.links import write_link
from game.players import coach
from game.puzzles import markup as puzzles
from game.puzzles.chapters import CHAPTERS, numbers_in
from game.rules.cards import shuffled
from game.rules.jiezhugan import Jiezhugan
from game.text import game_details
from game.text.actions import TableAction
from game.text.narration import signed
from game.ui.markup import more
from tests.helpers import random_game
from tests.markup import read
from tests.tab import Tab


def test_the_log_the_piles_the_unseen_cards_and_the_whole_deal():
    def sheet(tab_name):
        return read(game_details.so_far(match, match.progress.view(0), tab_name))

    tab = Tab()
    match = tab.visit("game=ten&deal=2")
    assert len(sheet(TableAction.UNSEEN).all(css_class="corner")) == 36
    assert not read(game_details.all_cards(match)).all(css_class="corner")
    tab.play()
    assert len(sheet(TableAction.MOVES).all("li")) == 24
    assert len(sheet(TableAction.PILES).all(css_class="corner")) == 52
    marks = read(game_details.all_cards(match)).all("use")
    assert "".join(mark["href"][-1] for mark in marks) == "".join(shuffled(2))


def test_more_offers_what_the_mode_allows():
    def offered(address):
        return set(read(more.sheet(tab.go(address), tab.games)).actions)

    tab = Tab()
    usual = offered("#/play?game=jiezhugan")
    assert usual ^ offered("#/daily") == {"daily.calendar", "setup.show"}
    assert usual ^ offered("#/puzzle/2") == {"puzzle.solution", "setup.show", "replay"}
    assert usual ^ offered("#/play?game=ten&players=human,friend") == {
        "replay",
        "share.deal",
        "friend.change_seat",
    }


def test_the_calendar_links_to_each_day_that_has_come():
    tab = Tab()
    tab.go("#/daily")
    score = tab.play().scores[0]
    month = read(calendar.month(tab.profile, "", str))
    assert len(month.one(css_class="calendar").all("a")) == 25
    assert month.one(css_class="played", aria_current="date").text == f"25 {score}"
    assert month.one(id="later", disabled=True)


def test_the_list_of_puzzles_marks_those_solved_and_leads_to_the_next():
    tab = Tab()
    tab.profile.add_solved({1, 3})
    page = read(puzzles.page(tab.profile))
    assert sorted(page.texts("a", aria_label=True)) == ["1", "3"]
    starts = [int(link["href"].rpartition("/")[2]) for link in page.all(css_class="primary")]
    assert starts == [min({*numbers_in(name)} - {1, 3}) for name in CHAPTERS]


def test_jiezhugans_review_gives_real_counts_and_reasons():
    record = random_game(Jiezhugan(2, ("starter",)), 1)
    match = Tab().go(write_link(record, ["human", "hard"]))
    decisions = []
    for made in match.decisions()[-9:]:
        view = match.progress.view(0, made)
        *_, values = filter(None, coach.appraise(match.game, view))
        decisions.append(coach.decision(match.game, view, record.moves[made], values))
    page = read(Review(match, 0, decisions).page())
    (mine, theirs) = match.scores
    assert page.texts("td")[:3] == [str(mine), str(theirs), signed(mine - theirs)]
    assert len(page.all("td")) == 4
    costly = page.all(data_action="review.jump")
    assert costly
    assert all(button.one("small").text for button in costly)
