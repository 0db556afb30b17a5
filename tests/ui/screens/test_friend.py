"""Phones that share nothing but links. tests/controller has the logic."""

from io import BytesIO
from unicodedata import normalize

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tests.tab import Tab, plays
from tools.browser import HAND

NAMES = ["<i>梅</i>&", "Bo", "奶奶", "Li"]


def test_four_phones_play_to_the_end_and_begin_a_rematch(device):
    mei = device()
    bo = device(locale="zh-TW")
    others = {2: Tab(seed=2), 3: Tab(seed=3)}  # by seat
    mei.home()
    mei.set_table(*["human"] * 4, names=NAMES, own_phones=True)
    mei.press("setup.start")
    mei.follow(mei.page.url, "yours")
    mei.page.locator(HAND).first.dispatch_event("click")
    mei.wait("away")
    expect(mei.page.locator("#away")).to_contain_text("could work out the cards")
    assert mei.shared("send", "text").endswith("Bo, it's your turn:")
    link = mei.shared("send")
    expect(mei.page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "true")
    mei.press("qr")
    mei.still()
    picture = Image.open(BytesIO(mei.page.locator("#qr").screenshot()))
    assert zxingcpp.read_barcode(picture).text == link

    bo.follow(link, "asking")
    assert bo.hand == []
    expect(bo.page.locator("[data-action=seat]")).to_contain_text(NAMES)
    bo.page.click("[data-action=seat][data-seat='1']")
    assert (bo.wait("yours"), set(bo.hand)) == ("yours", set(bo.record.deck[6:12]))
    for seat, tab in others.items():
        tab.go(link[link.index("#") :])
        tab.take_seat(seat)

    for turn in range(1, 24):
        if tab := others.get(turn % 4):
            tab.go(link[link.index("#") :])
            tab.take_turn()
            link = tab.send()
            continue
        phone = (mei, bo)[turn % 4]
        phone.follow(link, "yours")
        phone.page.locator(HAND).first.dispatch_event("click")
        phone.wait("away")
        expect(phone.page.locator("[data-action=again], [data-action=seat]")).to_have_count(0)
        link = phone.shared("send")
    for phone in (mei, bo):
        assert (phone.follow(link), phone.scores) == ("over", list(others[3].match.scores))
        assert phone.stored("figures")["length"] == 1
    mei.press("again")
    mei.wait("away")
    assert (bo.follow(mei.shared("send")), len(bo.hand)) == ("yours", 6)
    expect(bo.page.locator("#who")).to_be_empty()


def test_a_cancelled_share_leaves_copy_and_a_pasted_reply_goes_on(device):
    player = device()
    page = player.page
    player.sit("game=jiezhugan&deal=3&players=human,friend", 0)
    page.locator(HAND).first.dispatch_event("click")
    player.wait("away")
    page.evaluate("""() => {
      navigator.clipboard.writeText = async (text) => (window.copied = text);
      navigator.share = async () => { throw (window.tried = new DOMException("", "AbortError")) };
    }""")
    page.fill("#own-name", "Mei")
    page.keyboard.press("Enter")
    page.wait_for_function("() => window.tried")
    expect(page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "false")
    player.press("copy")
    expect(page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "true")

    friend = Tab()
    friend.go("#" + page.evaluate("copied").partition("#")[2])
    assert friend.take_turn().players[0].name == "Mei"
    player.kept()
    for message, problem in (
        ("hello", 1),
        (f"Your turn: https://example.org/{friend.send()} :)", 0),
    ):
        page.fill("#pasted", message)
        page.keyboard.press("Enter")
        expect(page.locator("#paste-problem [role=alert]")).to_have_count(problem)
    expect(page.locator("#message")).to_contain_text("You laid down")
    expect(page.locator("#message")).to_contain_text("The Rabbit laid")
    assert (player.wait(), player.kept()) == ("yours", [2])


def test_a_board_is_gathered_from_several_answers(regular):
    page = regular.page
    regular.sit("game=ten&deal=4&players=human,friend", 0)
    page.locator(HAND).first.dispatch_event("click")
    expect(page.locator("#own-name")).to_be_visible()  # Left unanswered, it must not linger.
    regular.open("game=ten&deal=5&players=human,hard")
    regular.play()
    regular.press("invite")
    page.evaluate("offered = 0; navigator.share = async (it) => void (offered = it); 0")
    page.fill("#own-name", NAMES[0])
    page.keyboard.press("Enter")
    link = "#" + page.wait_for_function("() => offered.url").json_value().partition("#")[2]
    scores = [regular.scores[0]]
    for card, name in enumerate(NAMES[1:], 1):
        scores.append((other := plays(link, card)).match.scores[0])
        regular.follow(other.invite(name), "over")
    points = "all => all.map((line) => +line.dataset.points)"
    assert page.eval_on_selector_all("[data-entry]", points) == sorted(scores, reverse=True)

    everyone = regular.shared("invite")
    regular.home()
    regular.clear_storage()
    assert (regular.follow(everyone), page.locator("[data-entry]").count()) == ("yours", 0)
    regular.play()
    expect(page.locator("[data-entry]")).to_have_count(5)
    expect(page.locator("#board")).to_contain_text(NAMES[0])


def test_a_finished_game_asks_too_and_a_change_of_seat_after_a_move_is_confirmed(regular):
    sender = Tab()
    sender.start("game=ten&deal=7&players=human,friend")
    assert regular.follow(sender.send(), "asking") == "asking"
    expect(regular.page.locator("[data-action=send], [data-action=copy]")).to_have_count(0)
    regular.page.click("[data-seat='1']")
    assert regular.wait() == "over"
    regular.sit("game=ten&deal=8&players=human,friend", 0)
    regular.page.locator(HAND).first.dispatch_event("click")
    regular.wait("away")
    regular.more("friend.change_seat")
    expect(regular.page.locator("#sheet")).to_contain_text("the others will be told")
    regular.press("friend.ask_who")
    assert (regular.wait("asking"), regular.hand) == ("asking", [])


def test_a_names_box_takes_sixteen_letters_however_their_accents_are_typed(regular):
    regular.press("options.show")
    regular.page.focus("#set-name")
    regular.page.keyboard.insert_text(normalize("NFD", "Nguyễn Thị Phượng"))
    regular.page.keyboard.press("Tab")
    assert regular.page.input_value("#set-name") == "Nguyễn Thị Phượn"
    assert regular.stored("settings")["name"] == "Nguyễn Thị Phượn"
    regular.press("close")


def test_the_last_move_must_be_sent_before_a_rematch(regular):
    sender = Tab()
    sender.start("game=ten&deal=7&players=human,friend", 23)
    regular.follow(sender.send(), "asking")
    regular.page.click("[data-seat='1']")
    regular.play()
    expect(regular.page.locator("[data-action=again]")).to_have_count(0)
    regular.shared("send")
    expect(regular.page.locator("[data-action=again]")).to_have_count(1)
