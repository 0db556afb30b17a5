"""A tablet in the middle of the table. tests/shared_table has the logic."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.rules.cards import DECK
from game.shared_table.hands import SIGNS, next_deal, sign_of

TABLET = {"width": 1180, "height": 820}
READ_PHONE = """() => ({
  sign: document.querySelector("#kept .game-sign b").textContent,
  peeks: Boolean(document.querySelector("#peek")),
  cards: [...document.querySelectorAll("[data-place][data-card]")]
    .map((card) => [card.dataset.card, card.querySelector("[data-mark]").dataset.mark]),
})"""


def back(seat, place):
    return f"[data-edge='{seat}'] [data-place='{place}']"


def touch(devtools, kind, *points):
    fingers = [{"x": x, "y": y, "id": id} for id, (x, y) in points]
    devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})


def middle(page, selector):
    box = page.locator(selector).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def move_on(phone, sign):
    phone.page.dispatch_event("[data-action='hand.next']", "click")
    phone.page.dispatch_event(f"[data-sign='{sign}']", "click")


def test_a_taiwan_series_is_played_at_four_edges_from_what_four_phones_show(device, regular):
    """A phone's address holds all that it knows, so one page stands for each in turn."""
    tablet = device(viewport=TABLET)
    addresses = []
    page = tablet.page
    tablet.home()
    tablet.press("options.show")
    page.select_option("#set-speed", "instant")
    tablet.press("close")
    tablet.press("friend.show")
    tablet.press("family.shared")
    for id in ("people-4", "more-choices", "preset-taiwan"):
        page.click(f"#{id}")
    tablet.press("setup.start")
    for who in ("Tiger", "Rabbit", "Dragon", "Horse"):
        expect(page.locator("#hand-code .person")).to_contain_text(who)
        tablet.still()
        link = zxingcpp.read_barcode(Image.open(BytesIO(page.locator("#qr").screenshot()))).text
        addresses.append(link[link.index("#") :])
        page.click("#hand-code .primary")

    for game in range(4):
        tablet.wait("yours")
        shown = []
        for person, address in enumerate(addresses):
            regular.home()
            regular.go(address)
            regular.page.wait_for_selector("#own-hand")
            if game:
                expect(page.locator("#message #large-sign")).to_be_visible()
                move_on(regular, page.get_attribute("[data-table-sign]", "data-table-sign"))
            shown.append(regular.page.evaluate(READ_PHONE))
            addresses[person] = regular.page.evaluate("location.hash")
        assert {phone["sign"] for phone in shown} == {page.inner_text("#game .game-sign b")}
        peeks = [phone["peeks"] for phone in shown]
        assert peeks == [person == (game + 3) % 4 for person in range(4)]
        played = []
        for turn in range(24):
            person = (game + turn) % 4
            seat = turn % 4
            card, mark = sorted(shown[person]["cards"])[turn // 4]
            side = ("bottom", "right", "top", "left")[person]
            page.wait_for_selector(
                f"[data-phase=yours] [data-edge='{seat}'][data-side={side}][aria-current]"
            )
            if turn == 9:
                html = page.inner_html("#game")
                held = {card for phone in shown for card, _ in phone["cards"]}
                assert not {card for card in DECK if f'{card}"' in html} & (held - {*played})
            page.dispatch_event(
                f"[data-side={side}] [data-place]:has([data-mark='{mark}'])", "click"
            )
            played.append(card)
        assert (tablet.wait("over"), tablet.moves) == ("over", tuple(played))
        if game < 3:
            tablet.press("again")
    expect(page.locator("#verdict")).to_contain_text("champion")
    assert tablet.played("ten") == 4


def test_a_finger_taps_twice_and_a_neighbours_does_no_harm(device):
    tablet = device(viewport=TABLET, has_touch=True)
    page = tablet.page
    tablet.open("game=ten&seats=4&deal=7&shared=1", "yours", speed="fast")
    tablet.still()
    for seat, place in ((1, 1), (1, 1), (0, 1), (0, 2)):
        page.touchscreen.tap(*middle(page, back(seat, place)))
    assert page.locator("[data-raised]").get_attribute("data-place") == "2"

    devtools = page.context.new_cdp_session(page)
    resting = (1, middle(page, back(1, 3)))
    tablet.still()
    own = (2, middle(page, back(0, 2)))
    touch(devtools, "touchStart", resting)
    touch(devtools, "touchStart", resting, own)
    touch(devtools, "touchEnd", own)
    page.wait_for_selector("[data-phase=yours] [data-edge='1'][aria-current]")
    touch(devtools, "touchEnd")
    assert (tablet.moves, page.locator("[data-raised]").count()) == (tablet.record.deck[1:2], 0)
    tablet.press("undo")
    expect(page.locator(back(0, 2))).to_be_visible()


def test_a_phone_keeps_its_hand_its_game_and_what_was_dimmed_and_stays_awake(regular, device):
    regular.open("game=ten&seats=3&deal=7&series=3&shared=1")
    link = regular.shared("hand.link")
    phone = device()
    phone.page.add_init_script(
        "navigator.wakeLock.request = async () => (window.awake = { release() {} })"
    )
    phone.go(link[link.index("#") :])
    phone.wait("menu")
    assert phone.cards("[data-place]") == list(regular.record.deck[:8])
    phone.press("hand.next")
    assert phone.cards("[data-place]") == []
    phone.press("hand.same")
    move_on(phone, SIGNS.index(sign_of(next_deal(regular.record))))
    assert phone.cards("[data-place]") == list(next_deal(regular.record).deck[16:24])
    phone.page.click("[data-place='3']")
    before = phone.cards("[data-place]")
    phone.reload("menu")
    assert (phone.cards("[data-place]"), phone.cards("[aria-pressed=true][data-card]")) == (
        before,
        before[2:3],
    )
    phone.page.wait_for_function("() => window.awake")


def test_turning_a_hand_over_leaves_a_game_that_another_tab_has_moved_on(regular):
    regular.open("game=ten&seats=3&deal=7&shared=1")
    regular.more("hand.code")
    regular.page.wait_for_selector("#qr")
    card = regular.record.deck[0]
    saved = regular.saved
    moved_on = saved | {"moves": [card], "revision": saved["revision"] + 1}
    key = f"redspots:v1:match:{regular.match_id}"
    regular.page.evaluate("([key, it]) => localStorage[key] = JSON.stringify(it)", [key, moved_on])
    regular.press("hand.turn")
    regular.press("hand.face_up")
    regular.page.wait_for_selector("[data-phase=yours] [data-edge='1'][aria-current]")
    expect(regular.page.locator("[data-edge='0'] [data-place]")).to_have_count(7)


def test_a_hand_out_goes_on_after_a_link_is_sent_and_asks_before_showing_a_hand(player):
    page = player.page
    whose = player.page.locator("#hand-code .person")
    player.home()
    player.press("friend.show")
    player.press("family.shared")
    player.press("setup.start")
    expect(whose).to_contain_text("Tiger")
    assert "#/hand" in player.shared("hand.send")
    expect(whose).to_contain_text("Rabbit")
    player.reload("yours")
    expect(whose).to_contain_text("Rabbit")
    player.press("hand.turn")
    expect(page.locator("[data-edge] .backs .card")).to_have_count(0)
    player.press("hand.face_up")
    expect(page.locator("[data-edge] .backs .card")).to_have_count(12)
    player.press("hand.ready")
    assert (player.reload("yours"), page.locator("#sheet[open]").count()) == ("yours", 0)


def test_each_child_turns_a_packet_at_their_own_edge(regular):
    regular.open("game=train&seats=3&deal=1&rules=turns-6&shared=1")
    assert regular.page.locator("[data-action='hand.link']").count() == 0
    while regular.wait() == "yours":
        regular.page.dispatch_event("[data-edge][aria-current] [data-place]", "click")
    assert (len(regular.moves), regular.agrees_with_the_engine()) == (6, True)
