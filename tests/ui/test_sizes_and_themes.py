"""Every size of screen, in both themes."""

import re
from io import BytesIO

import pytest
import zxingcpp
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from game.site.sources import read
from game.storage.settings import LANGUAGES
from tests.tab import plays
from tests.ui.driver import SIZES, after
from tests.ui.eyes import FAULTS
from tools.browser import HAND, quick_chromium_options

WORST = [
    "game=ten-solo&deal=1",
    "game=jiezhugan&deal=398&rules=starter&players=human,hard&moves=TC,KC,5S,9S,JC,7H",
    "game=jiezhugan&deal=1&players=human,hard",
    "game=jiezhugan&deal=10&rules=starter&players=easy,easy,easy,easy,human",
    "game=ten&deal=1&players=human,medium,medium,medium&series=4",
]
WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
COLOUR = ["color-contrast", "link-in-text-block"]  # all that a theme can change
VIOLATIONS = """async (runOnly) => {
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.flatMap(({ nodes }) => nodes.map((node) => [node.html, node.failureSummary]));
}"""


def test_the_worst_cases_fit_one_screen(regular, eyes):
    def faults():
        return {size: found for size in SIZES if (found := eyes.faults(size, "usual"))}

    crowds = []
    for query in WORST:
        regular.open(query)
        crowds.append((len(regular.hand), len(regular.table)))
        assert faults() == {}, query
    assert max(crowds)[0] == 26
    assert max(table for _, table in crowds) >= 13
    regular.open(after(20, WORST[4].replace("deal=1", "deal=5")))  # for a score of three digits
    regular.play()
    assert (faults(), regular.scores[3] > 99) == ({}, True)


def test_cards_grow_when_the_window_does(regular):
    regular.open("game=ten&deal=1")
    regular.page.set_viewport_size({"width": 1600, "height": 1200})
    expect(regular.page.locator(HAND).first).to_have_css("width", "134px")


def test_a_touch_game_in_which_scrolling_plays_nothing(device):
    player = device(has_touch=True, is_mobile=True, viewport={"width": 180, "height": 600})
    player.open("game=ten-solo&deal=1")
    hand = player.page.locator("[data-zone=hand].scrolls")
    box = hand.bounding_box()
    touch = player.page.context.new_cdp_session(player.page)
    for step in range(12):
        point = {"x": box["x"] + box["width"] - 20 - 15 * step, "y": box["y"] + 30}
        kind = "touchMove" if step else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    player.page.wait_for_function("zone => zone.scrollLeft > 20", arg=hand.element_handle())
    assert player.moves == ()
    player.page.set_viewport_size({"width": 390, "height": 664})
    expect(hand).to_have_count(0)
    player.play(9, how=lambda card: card.tap())
    assert len(player.moves) == 9


def test_red_and_black_survive_forced_colours(regular):
    regular.open("game=ten-solo&deal=1")
    colours = "all => [...new Set(all.map((node) => getComputedStyle(node.firstChild).color))]"
    before = regular.page.eval_on_selector_all(HAND, colours)
    regular.page.emulate_media(forced_colors="active", color_scheme="dark")
    assert regular.page.eval_on_selector_all(HAND, colours) == before
    assert len(before) == 2


@pytest.fixture(scope="module")
def darkening_browser(chromium):
    options = quick_chromium_options(whole=True)
    options["args"].append("--enable-features=WebContentsForceDark")
    with chromium.launch(**options) as browser:
        yield browser


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_cards_and_codes_can_be_read_where_the_browser_forces_dark_colours(
    darkening_browser, device, theme
):
    context = darkening_browser.new_context(viewport={"width": 390, "height": 664})
    context.add_init_script(f"localStorage['redspots:v1:theme'] = '{theme}'")
    player = device(context=context, painted=True)
    player.open("game=ten-solo&deal=29&moves=2C")
    player.still()
    for selector in (HAND, "[data-zone=table] .card", "#message .named"):
        for colour, is_ink in (
            ("black", lambda r, g: r < 70),
            ("red", lambda r, g: r > 2 * g + 60),
        ):
            shot = player.page.locator(f"{selector}.{colour} svg").first.screenshot()
            image = Image.open(BytesIO(shot)).convert("RGB")
            width, height = image.size
            pixels = image.crop((3, 3, width - 3, height * 0.75)).get_flattened_data()
            paper = sum(min(pixel) > 190 for pixel in pixels) / len(pixels)
            ink = sum(is_ink(r, g) for r, g, _ in pixels) / len(pixels)
            assert (paper > 0.3, ink > 0.03) == (True, True), (selector, colour, paper, ink)
    player.open("game=ten&deal=1&shared=1")
    player.more("hand.code")
    expect(player.page.locator("#qr path")).to_have_css("fill", re.compile("url"))
    player.still()
    code = Image.open(BytesIO(player.page.locator("#qr").screenshot()))
    assert "#/hand" in zxingcpp.read_barcode(code, try_invert=False).text


@pytest.mark.parametrize(("width", "height", "font"), [(390, 664, 32), (320, 200, 16)])
def test_everything_can_be_reached_with_a_large_font_or_at_400_percent(
    regular, eyes, width, height, font
):
    page = regular.page
    devtools = regular.page.context.new_cdp_session(regular.page)

    def check(screen):
        assert eyes.out_of_reach() == [], screen

    page.set_viewport_size({"width": width, "height": height})
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
    try:
        expect(page.locator("html")).to_have_css("font-size", f"{font}px")
        for query in (WORST[0], WORST[3], WORST[4]):
            regular.open(query)
            regular.play(3)
            check(query)
            regular.play()
            check(f"the result of {query}")
        for address in ("#/play?game=ten&players=friend,human", "#/puzzle/302", "#/daily"):
            regular.go(address)
            regular.wait("yours", "away")
            check(address)
        regular.more("daily.calendar")
        check("calendar")
        regular.statistics()
        check("statistics")
        regular.go("#/visits")
        regular.wait("menu")
        check("visits")
        regular.kept()
        check("your games")
        regular.home()
        check("front page")
        regular.set_table("human", "human", names=["W" * 16])
        check("setup")
        regular.press("setup.start")
        page.wait_for_selector("[data-action=lift]")
        check("curtain")
    finally:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


@pytest.mark.parametrize(("width", "height"), SIZES[:4])
def test_the_front_pages_first_screen_has_the_daily_deal_and_every_game(regular, width, height):
    for game in ("ten-solo", "ten", "jiezhugan"):
        regular.open(f"game={game}")
        regular.play(1)
    regular.page.set_viewport_size({"width": width, "height": height})
    regular.home()
    links = regular.page.locator(".big:visible, #daily, #visits, #family, .tile .play")
    expect(links).to_have_count(8)
    for link in links.all():
        expect(link).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_whole_front_page_fits_a_phone_in_text_of_14_px(regular, eyes, language):
    regular.open("game=ten&seats=4")
    regular.play(1)
    regular.go("#/cup?game=ten")
    regular.wait("yours")
    regular.home()
    regular.page.select_option("#menu [data-choose=language]", language)
    regular.page.wait_for_selector(f"html[lang={language}]")
    eyes.use((390, 664), "usual")
    assert regular.page.evaluate(FAULTS, ["#menu", 14]) == []
    assert regular.page.evaluate("document.documentElement.scrollHeight") == 664
    eyes.use((390, 664), "large")
    assert regular.page.evaluate(FAULTS, ["#menu", 18]) == []
    buttons = regular.page.locator(".big:visible, .tile, #ways .ribbon").all()
    assert {(button.bounding_box()["x"], button.bounding_box()["width"]) for button in buttons} == {
        (10, 370)
    }


def test_the_big_button_is_there_before_python_and_neither_changes_nor_moves(player):
    player.open("game=ten&seats=3")
    player.play(1)
    moves = player.moves
    player.go("#/cup?game=ten")
    player.wait("yours")
    player.home()
    player.page.route("**/*.wasm.xz", lambda route: None)
    with player.page.expect_request("**/*.wasm.xz"):
        player.page.reload()
    big = player.page.locator(".big:visible")
    before = big.get_attribute("id"), big.bounding_box()
    player.page.unroute("**/*.wasm.xz")
    player.page.wait_for_selector("#waiting .ribbon", timeout=60_000)
    assert before == ("continue", big.bounding_box())
    big.click()
    assert (player.wait(), player.moves) == ("yours", moves)


def every_screen(player):
    yield "front page"
    for query in (WORST[0], WORST[2], WORST[4]):
        player.open(query)
        player.play(1)
        yield query
    player.press("sheets.more")
    yield "more"
    for action in ("sheets.log", "sheets.piles", "setup.show", "options.show", "sheets.rules"):
        player.press("close")
        player.more(action)
        player.page.wait_for_selector("#sheet .choices", state="detached")
        yield action
    player.press("close")
    player.play()
    yield "result"
    player.press("result.more")
    yield "details"
    player.press("review.start")
    player.page.wait_for_selector("#step svg")
    yield "review"
    player.press("close")
    player.press("result.more")
    player.press("sheets.dealt")
    yield "all cards"
    player.open("game=ten&players=human,human", "busy")
    player.page.wait_for_selector("[data-action=lift]")
    yield "curtain"
    player.open("game=chess", "menu")
    yield "bad link"
    player.press("friend.show")
    yield "where is everyone"
    player.press("family.cup")
    yield "a new cup"
    player.press("close")
    player.press("friend.show")
    player.press("family.by_link")
    yield "setup for a family"
    player.press("person.pick")
    yield "name and face"
    player.open("game=ten&players=friend,human", "away")
    yield "send"
    player.open("game=ten&deal=2&players=human,friend,friend", "asking")
    yield "who are you"
    player.follow(plays("#/play?game=jiezhugan&deal=2&players=easy,human").invite("Mei"))
    player.press("cup.peek")
    yield "just the scores"
    player.press("close")
    player.play()
    yield "board"
    player.open("game=ten&seats=2&deal=2&series=2&shared=1")
    yield "shared table"
    link = player.shared("hand.link")
    player.more("hand.code")
    player.page.wait_for_selector("#qr")
    yield "a hand's code"
    player.go(link[link.index("#") :])
    player.wait("menu")
    yield "a hand on a phone"
    player.go("#/puzzle/1")
    player.wait()
    yield "puzzle"
    player.go("#/daily")
    player.wait()
    player.more("daily.calendar")
    yield "calendar"
    player.statistics()
    yield "statistics"
    for page in ("visits", "puzzles"):
        player.go(f"#/{page}")
        player.wait("menu")
        yield page
    player.kept()
    yield "your games"
    player.press("ask_delete")
    yield "delete"
    player.page.goto(player.url + "rules/jiezhugan.zh-Hans.html")
    yield "rules page"


def test_axe_finds_no_violation_on_any_screen(device):
    player = device(painted=True, reduced_motion="reduce", bypass_csp=True)
    page = player.page
    page.add_init_script(Axe().axe_script)
    player.home()
    for screen in every_screen(player):
        for theme, shown, rules in (
            ("light", ":not([data-dark])", WCAG),
            ("dark", "[data-dark]", COLOUR),
        ):
            page.emulate_media(color_scheme=theme)
            page.wait_for_selector(f"html{shown}")
            assert page.evaluate(VIOLATIONS, rules) == [], (screen, theme)


CONTROLS_WHERE_THE_HAND_WAS = """(hand) => {
  const controls = [...document.querySelectorAll("#game :is(a, [data-action])")];
  return controls.filter((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    const across = left < hand.x + hand.width && right > hand.x;
    return !node.closest(".unseen") && across && top < hand.y + hand.height && bottom > hand.y;
  }).map((node) => node.outerHTML);
}"""


@pytest.mark.parametrize(("width", "height"), SIZES[:5] + SIZES[6:7])
def test_no_control_comes_up_where_a_finger_has_just_played(regular, width, height):
    page = regular.page
    page.set_viewport_size({"width": width, "height": height})
    for query, control in (
        (after(23, WORST[0]), "again"),
        (after(20, WORST[4]), "'series.ask_stop'"),
        ("game=train&deal=1&rules=turns-1", "again"),
        ("game=ten&deal=1&players=human,human", "lift"),
        ("game=ten&deal=1&players=human,friend,friend", "send"),
    ):
        regular.open(query, {"lift": "busy", "send": "asking"}.get(control, "yours"))
        if control in ("lift", "send"):
            regular.page.click("[data-action=lift], [data-seat='0']")
            regular.wait("yours")
        hand = page.locator("[data-zone=hand]").bounding_box()
        assert page.evaluate(CONTROLS_WHERE_THE_HAND_WAS, hand) == [], query
        page.locator(HAND).first.dispatch_event("click")
        page.wait_for_selector(f"[data-action={control}]")
        regular.still()
        assert page.evaluate(CONTROLS_WHERE_THE_HAND_WAS, hand) == [], query


def test_the_browser_understands_every_declaration_in_the_styles(regular, site):
    styles = re.sub(r"/\*.*?\*/", "", read(next(site.glob("app-*/style.css"))), flags=re.DOTALL)
    # What @font-face holds are descriptors, which CSS.supports knows nothing of.
    blocks = re.findall(r"(?<!@font-face)\{([^{}]*)\}", styles)
    found = {
        declaration.strip()
        for block in blocks
        for declaration in block.split(";")
        if ":" in declaration
    }
    unknown = regular.page.evaluate("all => all.filter((one) => !CSS.supports(one))", [*found])
    assert len(found) > 500
    assert [
        declaration for declaration in unknown if not declaration.startswith(("-webkit-", "-moz-"))
    ] == []


def test_rules_printed_from_a_dark_device_are_dark_on_white(device):
    player = device(color_scheme="dark")
    player.page.goto(player.url + "rules/ten.html")
    player.page.emulate_media(media="print")
    inks = "all => all.map((node) => getComputedStyle(node).color)"
    found = player.page.eval_on_selector_all("article p, .example small", inks)
    assert set(found) == {"rgb(43, 35, 32)"}
