"""A cup, from the host's sheet to the picture. tests/cups has the logic."""

from base64 import b64decode
from io import BytesIO
from itertools import product

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from game.controller.picture_link import LONGEST
from game.match.match import board_of
from tests.tab import CUP, SOLO, Tab, enters, plays
from tests.ui.eyes import LEAST_TEXT
from tools.browser import HAND

OFFER = "offered = 0; navigator.share = async (it) => void (offered = it); 0"


def offered(player):
    return player.page.wait_for_function("() => offered.url").json_value()


def test_a_cup_is_gathered_on_three_phones(device, regular):
    mei, granny, tiger = phones = [regular, device(locale="zh-TW"), device()]
    mei.home()
    mei.press("friend.show")
    mei.press("family.cup")
    mei.page.click("#cup summary")
    mei.page.click("label:has([name=length][value='2'])")
    mei.page.evaluate(OFFER)
    mei.press("cup.start")
    expect(mei.page.locator("#played-on")).to_contain_text("Tap Invite")
    mei.press("invite")
    mei.page.fill("#own-name", "Mei")
    mei.page.keyboard.press("Enter")
    invitation = offered(mei)
    expect(mei.page.locator("#played-on")).to_have_count(0)
    totals = []

    for phone in phones:
        phone.follow(invitation, "yours")
        if phone is tiger:
            expect(phone.page.locator("#welcome")).to_contain_text("Mei invites you.")
        expect(
            phone.page.locator("#hint, [data-action=undo]").locator("visible=true")
        ).to_have_count(0)
        phone.play()
        first = phone.scores[0]
        expect(phone.page.locator("[data-standing]")).to_have_count(0)
        phone.page.click("[data-action='cup.next']")
        phone.play()
        totals.append(first + phone.scores[0])

    for phone in (granny, tiger):  # The replies cross.
        phone.page.evaluate(OFFER)
        phone.page.click("[data-action=invite]")
        if phone is granny:
            phone.page.get_by_role("button", name="阿嬤", exact=True).click()
        phone.page.click("label:has([value=tiger])")
        phone.page.press("#own-name", "Enter")
        mei.follow(offered(phone), "over")
    everyone = mei.shared("invite")
    for phone in phones:
        phone.follow(everyone, "over")
        points = "all => all.map((line) => +line.dataset.points)"
        assert phone.page.eval_on_selector_all("[data-standing]", points) == sorted(totals)[::-1]
    expect(mei.page.locator(".board")).to_contain_text("阿嬤")
    expect(mei.page.locator(".board")).to_contain_text("Tiger")
    mei.home()
    expect(mei.page.locator("#waiting")).to_contain_text("of these 3")


def test_a_picture_is_shared_as_a_file_or_else_shown_to_save(regular):
    page = regular.page
    regular.follow(plays("#/daily/2026-12-20").invite("<Mei>"))
    regular.play()
    regular.press("podium.show")
    address = page.get_attribute("#podium", "src")
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")
    assert picture.size == (1080, 1630)
    assert (0x2B, 0x23, 0x20) in {
        colour for _, colour in picture.getcolors(2**20)
    }  # an animal's eye
    expect(page.locator("[data-action='podium.share']")).to_have_count(0)
    regular.press("close")

    page.evaluate(f"navigator.canShare = () => true; {OFFER}")
    regular.press("podium.show")
    regular.press("podium.share")
    file = page.wait_for_function("() => offered && [offered.files[0].type, offered.files[0].size]")
    page.evaluate("delete navigator.canShare")
    assert file.json_value() == ["image/png", len(b64decode(address.partition(",")[2]))]


@pytest.mark.parametrize("deals", [1, 3])
def test_a_peek_shows_the_totals_and_changes_nothing(regular, deals):
    mei, scores = enters(CUP, 3, seed=1) if deals > 1 else (plays(SOLO), None)
    total = sum(scores or mei.match.scores[:1])
    regular.follow(mei.invite("Mei"), "yours")
    before = regular.saved
    regular.press("cup.peek")
    expect(regular.page.locator("#totals li")).to_have_text([f"Mei {total}"])
    expect(regular.page.locator("#sheet :is(.card, .named)")).to_have_count(0)
    regular.press("close")
    assert (regular.wait(), regular.saved) == ("yours", before)
    regular.play(1)
    regular.more("cup.peek")
    expect(regular.page.locator("#totals")).to_be_visible()


def test_the_twenty_fifth_to_invite_is_told_whom_the_link_leaves_out(regular):
    host = Tab()
    link = host.go(CUP).address()
    for seed in range(1, 24):
        host.go(enters(link, 0, seed)[0].invite(f"Guest {seed}"))
    regular.follow(host.invite("Mei"), "yours")
    regular.page.evaluate(OFFER)
    regular.press("invite")
    regular.page.press("#own-name", "Enter")
    sent = Tab(seed=99).go("#" + offered(regular).partition("#")[2])
    (missing,) = {*board_of(host.match).lines} - {*board_of(sent).lines}
    expect(regular.page.locator("#played-on")).to_contain_text(f"out: {missing.person.name}.")


@pytest.mark.parametrize("ended_by", ["welcome.start", "a card"])
def test_a_newcomer_is_welcomed_beside_the_hand_and_the_bar(regular, eyes, ended_by):
    regular.follow(enters(CUP, 1, seed=1)[0].invite("Mei"), "yours")
    welcome = regular.page.locator("#welcome")
    expect(welcome.locator(".portrait")).to_be_visible()
    for screen in product(LEAST_TEXT, ("usual", "large")):
        assert eyes.faults(*screen) == [], screen
    if ended_by == "a card":
        regular.page.locator(HAND).first.click()
    else:
        regular.press(ended_by)
    expect(welcome).to_be_hidden()
    assert regular.wait() == "yours"


@pytest.mark.parametrize("length", [None, LONGEST])
def test_a_pictures_code_scans_after_a_chat_app_has_shrunk_it(regular, length):
    regular.follow(enters(CUP.replace("deals=3", "deals=1"), 1, seed=1)[0].invite("Mei"))
    regular.play()
    if length:  # the densest that is ever drawn
        longest = f"lambda *_: 'https://example.org/'.ljust({length}, 'x')"
        regular.python("import game.ui.button_handlers as h; real = h.picture_link")
        regular.python(f"h.picture_link = {longest}")
    regular.press("podium.show")
    address = regular.page.get_attribute("#podium", "src")
    if length:
        regular.python("h.picture_link = real")
    picture = Image.open(BytesIO(b64decode(address.partition(",")[2]))).convert("RGB")
    posted = BytesIO()
    picture.resize((720, picture.height * 720 // picture.width)).save(posted, "JPEG", quality=60)
    link = zxingcpp.read_barcode(Image.open(posted)).text
    if length:
        assert len(link) == length
    else:
        (line,) = Tab(seed=5).go(link[link.index("#") :]).board.others
        assert line.total(0) == regular.scores[0]
