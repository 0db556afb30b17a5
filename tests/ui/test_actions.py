"""The buttons and keys that no other test presses."""

import re

from playwright.sync_api import expect

from game.site.pages import front_page
from game.text.actions import ACTIONS
from tools.browser import HAND


def test_every_action_written_in_plain_html_exists():
    html = front_page("", runtime="", download="")
    named = set(re.findall(r'data-action="([^"]+)"', html))
    assert {"undo", "friend.show"} < named <= set(ACTIONS)


def test_the_links_to_a_position_and_to_a_deal_open_as_that(regular):
    regular.open("game=ten&seats=4&deal=3")
    dealt = regular.hand
    regular.play(3)
    reached = regular.hand
    regular.play()
    regular.page.evaluate("links = []; navigator.share = async ({ url }) => links.push(url); 0")
    regular.press("result.more")
    regular.press("review.start")
    regular.page.wait_for_selector("#step")
    for by in [-1] * 6 + [1] * 3:
        regular.page.dispatch_event(f"[data-action='review.step'][data-arg='{by}']", "click")
    regular.press("share.position")
    regular.more("share.deal")
    links = regular.page.evaluate("links")
    regular.page.evaluate("delete navigator.share; localStorage.clear()")
    for link, hand in zip(links, (reached, dealt), strict=True):
        regular.go(link.removeprefix(regular.url + "?openExternalBrowser=1"))
        assert (regular.wait(), regular.hand) == ("yours", hand)


def test_u_undoes_and_r_redoes(regular):
    regular.open("game=ten&deal=1")
    regular.play(2)
    regular.page.locator(HAND).first.focus()
    for key, moves in (("u", 2), ("U", 0), ("r", 2)):
        regular.page.keyboard.press(key)
        assert (regular.wait(), len(regular.moves)) == ("yours", moves)


def test_a_notice_can_be_dismissed(regular):
    regular.open("game=chess", "menu")
    regular.press("dismiss")
    expect(regular.page.locator("#bad-link")).to_have_count(0)


def test_sorting_by_pairing_puts_partners_together(regular):
    regular.open("game=ten-solo&deal=5")
    regular.more("options.show")
    regular.page.select_option("[name=sort]", "pairing")
    regular.wait("yours")
    ranks = "".join(card[0] for card in regular.hand)
    regular.page.select_option("[name=sort]", "rank")
    assert re.fullmatch("A+9+2*8*3*7*4*6*5*T*J*Q*K*", ranks)
