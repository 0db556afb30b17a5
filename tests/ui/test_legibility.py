"""Every kind of match can be read and reached, at any size, in any language and any print."""

from itertools import product
from random import Random

import pytest

from game.storage.settings import LANGUAGES
from tests.tab import CUP, Tab, enters, plays
from tests.ui.driver import after
from tests.ui.eyes import LEAST_TEXT, SETTLED
from tools.browser import HAND, TABLE

PRINTS = ("usual", "large", "200% font")
SCREENS = list(product(LEAST_TEXT, PRINTS))
SCREENS_A_STAGE = 4
CROWDED = (
    "game=ten&seats=4&players=hard,medium,easy,human&rules=red-fives-10,peek&deal=6720"
    "&moves=4D,JH,7D,7S,2D,9S,6C,4S,TH,TD,9H,TC,5D,4H,KS"
)
KINDS = {
    "solo": "#/play?game=ten-solo&deal=1",
    "ten": "#/play?game=ten&deal=1&players=human,easy",
    "crowded": f"#/play?{CROWDED}",
    "series": "#/play?game=ten&deal=1&players=human,easy,easy&series=3",
    "26 cards": "#/play?game=jiezhugan&deal=1&players=human,easy",
    "five seats": "#/play?game=jiezhugan&deal=10&rules=starter&players=easy,easy,easy,easy,human",
    "blind": "#/play?game=train&deal=1&rules=turns-12&players=human,human",
    "one phone": "#/play?game=ten&deal=1&players=human,easy,human,easy",
    "by link": "#/play?game=jiezhugan&deal=2&players=human,friend,friend,friend,friend",
    "daily": "#/daily?",
    "board": None,
    "visit": "#/visit/1?",
    "lesson": "#/learn/ten?",
    "first steps": "#/learn/first?",
    "puzzle": "#/puzzle/302?",
    "practice": "#/play?game=ten&deal=1&players=human,easy,easy,easy",
    "cup": enters(CUP, 2, seed=1)[0].invite("三年二班欧阳子轩妈妈"),
}
AT_REST = "body:not([data-phase=busy], [data-phase=loading]), [data-action=lift]"


def play(player, turns):
    for _ in range(turns):
        player.page.wait_for_selector(AT_REST, state="attached")
        if (lift := player.page.locator("[data-action=lift]")).count():
            lift.dispatch_event("click")
        if player.wait("yours", "away", "over") != "yours":
            return
        player.page.locator(HAND).first.dispatch_event("click")
        player.page.wait_for_selector(AT_REST, state="attached")


def stages(player, kind):
    address = KINDS[kind] or plays("#/play?game=ten&deal=2&players=easy,human").invite("Mei")
    player.go(address[address.index("#") :] + "&speed=instant")
    player.page.wait_for_selector(f"[data-screen=game] :is({AT_REST})", state="attached")
    if kind == "practice":
        player.play()
        player.more("replay")
        player.wait("yours")
    yield "opening"
    if kind == "by link":  # It goes no further without the friends.
        player.page.locator("[data-seat='0']").dispatch_event("click")
        player.wait("yours")
        yield "seated"
        play(player, 1)
        yield "sending"
        return
    play(player, 1 if kind in ("crowded", "puzzle") else 4)
    yield "middle"
    if kind == "one phone":
        play(player, 12)
    player.play()
    player.wait("over")
    yield "end"


def choose_language(player, language):
    player.page.select_option("#menu [data-choose=language]", language)
    player.page.wait_for_selector(f"html[lang={language}]")


@pytest.mark.parametrize("kind", KINDS)
def test_nothing_is_covered_clipped_too_small_or_out_of_reach(regular, eyes, kind):
    random = Random(kind)
    choose_language(regular, [*LANGUAGES][[*KINDS].index(kind) % len(LANGUAGES)])
    for stage in stages(regular, kind):
        for screen in random.sample(SCREENS, SCREENS_A_STAGE):
            assert eyes.faults(*screen) == [], (stage, screen)


@pytest.mark.parametrize(
    ("players", "sizes"),
    [
        ("human,human", [(390, 664), (844, 390), (1280, 800)]),
        ("human,easy,human", [(1180, 820), (820, 1180)]),
        ("human,human,human,human", [(1180, 820), (820, 1180), (1280, 800)]),
    ],
)
def test_a_shared_table_can_be_read_and_reached(regular, eyes, players, sizes):
    regular.open(f"game=ten&players={players}&deal=7&rules=red-fives-10,peek&series=2&shared=1")
    for turns in (0, 9, 15):
        for _ in range(turns):
            if regular.wait() == "yours":
                regular.page.dispatch_event("[data-place][aria-disabled=false]", "click")
        regular.wait()
        for screen in product(sizes, PRINTS[:2]):
            assert eyes.faults(*screen) == [], (turns, screen)


def test_a_remark_and_the_odds_cover_no_rank(regular, eyes):
    regular.open(CROWDED)
    regular.more("options.show")
    regular.page.check("#set-odds")
    regular.press("close")
    regular.wait("yours")
    regular.card("QH").dispatch_event("click")
    regular.page.wait_for_selector("[data-phase=yours] #talk .remark")
    regular.page.wait_for_selector("[data-odds]")
    assert [eyes.faults(size, "usual") for size in ((390, 330), (390, 664))] == [[], []]


@pytest.mark.parametrize(
    "table", ["jiezhugan&players=human,friend", "ten&players=human,easy,friend"]
)
def test_send_leaves_the_table_in_view_while_a_friend_is_awaited(regular, eyes, table):
    regular.sit(f"game={table}&deal=3", 0)
    assert "After your move" in regular.page.inner_text("#table-caption")
    play(regular, 1)
    regular.wait("away")
    assert "After your move" not in regular.page.inner_text("#table-caption")
    regular.shared("send")
    regular.page.wait_for_selector("#away .first", state="detached")
    for screen in product(LEAST_TEXT, PRINTS[:2]):
        assert eyes.faults(*screen) == [], screen


@pytest.mark.parametrize("computers", ["", ",hard,hard"])
def test_the_first_send_fits_in_the_room(regular, eyes, computers):
    regular.sit(f"game=ten&deal=74&players=human,friend{computers}", 0)
    play(regular, 1)
    regular.page.wait_for_selector("[data-phase=away] #away .first")
    assert [eyes.faults(size, "usual") for size in ((390, 664), (1280, 800))] == [[], []]


def test_cards_keep_their_places_when_back_leads_to_the_same_table(regular):
    regular.sit("game=ten&players=human,easy,friend&deal=3", 0)
    play(regular, 1)
    regular.wait("away")
    regular.shared("send")

    def places():
        regular.wait("away")
        regular.page.evaluate(SETTLED)
        regular.still()
        return [card.bounding_box() for card in regular.page.locator(TABLE).all()]

    before = places()
    card = regular.page.query_selector(TABLE)
    regular.page.evaluate("history.pushState(history.state, ''); history.back()")
    card.wait_for_element_state("hidden")
    assert places() == before != []


def test_an_empty_pole_stays_on_the_table_when_the_phone_is_turned(regular, eyes):
    regular.open("game=jiezhugan&deal=3&players=human,human", "busy")
    regular.page.wait_for_selector("[data-action=lift]")
    eyes.use((844, 390), "usual")
    table, pole = (regular.page.locator(part).bounding_box() for part in ("#mat", "#scenery i"))
    assert table["y"] < pole["y"] < table["y"] + table["height"]


def test_a_whole_packet_of_fish_leaves_room_for_the_score(regular, eyes):
    played = Tab().start("game=train&deal=4&players=human,human", 415)
    regular.follow(played.link(), "over")
    assert max(regular.scores) > 44
    assert [eyes.faults(size, "usual") for size in ((320, 568), (390, 664))] == [[], []]


def test_five_digit_statistics_fit_the_narrowest_phone(regular, eyes):
    regular.open("game=jiezhugan&deal=1&players=human,easy")
    regular.play()
    regular.statistics()
    regular.page.eval_on_selector_all(
        ".headline dd", "all => all.forEach((one) => (one.textContent = '88888'))"
    )
    assert eyes.faults((320, 568), "usual", within=".statistics") == []


@pytest.mark.parametrize("print", PRINTS[1:])
def test_large_print_has_larger_text_and_larger_cards(regular, eyes, print):
    def sizes():
        text = "node => parseFloat(getComputedStyle(node).fontSize)"
        card = regular.page.locator(HAND).first.evaluate("node => node.offsetWidth")
        return regular.page.eval_on_selector("#message", text), card

    for game in ("ten-solo", "ten", "ten&seats=4", "jiezhugan"):
        regular.open(f"game={game}&deal=1")
        eyes.use((390, 664), "usual")
        usual = sizes()
        eyes.use((390, 664), print)
        assert all(large > 1.1 * small for large, small in zip(sizes(), usual, strict=True)), game


def test_what_large_print_leaves_off_is_behind_any_seat(regular, eyes):
    regular.open("game=ten-solo&deal=1")
    eyes.use((390, 664), "large")
    assert not regular.page.locator("[data-counter=left]").is_visible()
    regular.page.locator("#you .face").dispatch_event("click")
    assert "Cards left 52" in regular.page.inner_text("#sheet")


def test_large_print_is_one_switch_on_the_front_page(player):
    player.home()
    player.page.click("#large-print")
    player.reload("menu")
    assert player.page.locator("html[data-large] #large-print[aria-pressed=true]").count() == 1
    player.press("options.show")
    player.page.uncheck("#set-print")
    assert player.page.locator("html[data-large], #large-print[aria-pressed=true]").count() == 0


def test_large_print_starts_at_the_slow_speed_unless_one_was_chosen(player):
    player.home()
    player.page.click("#large-print")
    player.press("options.show")
    assert player.page.input_value("#set-speed") == "slow"
    player.page.select_option("#set-speed", "normal")
    player.reload("menu")
    player.press("options.show")
    assert player.page.input_value("#set-speed") == "normal"


@pytest.mark.parametrize("table", ["ten&seats=4", "ten-solo", "jiezhugan&seats=5"])
def test_a_toast_covers_no_score_name_or_card(regular, eyes, table):
    covered = """(all) => {
      const toast = document.getElementById("toast").getBoundingClientRect();
      const meets = (box) => box.width && box.top < toast.bottom && box.bottom > toast.top
        && box.left < toast.right && box.right > toast.left;
      return all.filter((node) => meets(node.getBoundingClientRect())).map((n) => n.className);
    }"""
    for screen in product([(320, 568), (390, 664), (844, 390), (1280, 800)], PRINTS[:2]):
        eyes.use(*screen)
        regular.open(f"game={table}&deal=1")
        regular.play(1)
        regular.page.dispatch_event("[data-action=new]", "click")
        regular.page.wait_for_selector("#toast:not([hidden])")
        regular.wait("yours")
        regular.still()
        parts = "#game :is(.who, .cards, .card, #bar .tool, #message)"
        assert regular.page.eval_on_selector_all(parts, covered) == [], screen


@pytest.mark.parametrize("table", ["seats=2", "seats=3&series=2", "seats=5"])
def test_the_pond_can_be_read_with_full_pails(regular, eyes, table):
    regular.open(after(40, f"game=train&rules=pail&deal=2&{table}"))
    for screen in product(LEAST_TEXT, PRINTS[:2]):
        assert eyes.faults(*screen) == [], screen
