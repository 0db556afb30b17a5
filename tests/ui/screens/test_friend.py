"""Two profiles that share nothing but the links."""

from io import BytesIO

import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from tools.browser import HAND

NAME = "<i>梅</i>&"


def follow(player, link, *phases):
    player.go(link.split()[-1].removeprefix(player.url) + "&speed=instant")
    return player.wait(*phases)


def test_a_whole_game_and_a_rematch(regular, visitor):
    mei, bo = regular, visitor(locale="zh-TW")
    mei.press("friend.show")
    mei.page.click("#choice-taiwan")
    mei.page.fill("#name-0", NAME)
    mei.press("setup.start")
    follow(mei, mei.page.url, "yours")
    expect(mei.page.locator("#hint")).to_be_hidden()
    mei.page.locator(HAND).first.dispatch_event("click")
    mei.wait("away")
    expect(mei.page.locator("#away")).to_contain_text("could work out the cards")
    first = mei.shared("send")
    expect(mei.page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "true")
    expect(mei.page.locator("#away")).not_to_contain_text("could work out the cards")
    mei.press("qr")
    mei.still()
    picture = Image.open(BytesIO(mei.page.locator("#qr").screenshot()))
    assert zxingcpp.read_barcode(picture).text == first
    mei.press("close")

    follow(bo, first, "yours")
    expect(bo.page.locator("#others .who b")).to_have_text(NAME)
    expect(bo.page.locator("#turn")).to_have_text("輪到你了")
    assert (set(bo.hand), bo.page.locator("#bottom").count()) == (set(bo.record.deck[12:24]), 1)
    assert not {*mei.hand} & {*bo.cards("[data-card]")}
    follow(mei, first, "away")
    expect(mei.page.locator("#played-on")).to_contain_text("Your friend to play")
    bo.kept()
    expect(bo.page.locator("[data-kept] .waiting")).to_have_text("輪到你")
    bo.page.click("[data-kept]")

    one, other = bo, mei
    while one.wait() == "yours":
        one.page.locator(HAND).first.dispatch_event("click")
        one.wait("away", "over")
        follow(other, one.shared("send"))
        one, other = other, one
    assert mei.scores == bo.scores
    for player in (mei, bo):
        assert player.stored("figures")["length"] == 1
        expect(player.page.locator("#result .primary")).to_have_attribute("data-action", "again")
    mei.press("again")
    mei.wait("away")
    assert (follow(bo, mei.shared("send")), bo.moves, len(bo.hand)) == ("yours", (), 12)


def test_closing_the_share_sheet_leaves_the_move_unsent_and_news_is_played_back(regular):
    page = regular.page
    regular.open("game=jiezhugan&deal=3&players=human,friend")
    page.locator(HAND).first.dispatch_event("click")
    regular.wait("away")
    page.evaluate("""() => { navigator.share = async () => {
      window.closed_it = true;
      throw new DOMException("", "AbortError");
    } }""")
    regular.press("send")
    page.wait_for_function("() => window.closed_it")
    expect(page.locator("[data-action=undo]")).to_have_attribute("aria-disabled", "false")
    moves = f"{regular.moves[0]},{regular.record.deck[-1]}"
    regular.open(f"game=jiezhugan&deal=3&players=human,friend&moves={moves}", "busy", speed="fast")
    expect(page.locator("#message")).to_contain_text("You laid down")
    expect(page.locator("#message")).to_contain_text("Your friend laid")
    assert (regular.wait(), regular.kept()) == ("yours", [2])


def test_a_challenge_and_its_answer(regular, visitor):
    mei, bo = regular, visitor()
    mei.open("game=ten-solo&deal=5")
    running = []
    while mei.wait() == "yours":
        running.append(mei.scores[0])
        mei.play(1)
    mei.press("share.result")
    mei.page.fill("#own-name", NAME)
    text = mei.shared("share.named")
    assert text.startswith(f"Beat {NAME}'s 187\n")

    follow(bo, text)
    expect(bo.page.locator("#to-beat")).to_have_text(f"Beat {NAME}'s 187")
    for score in running:
        assert bo.counter("rival") == score
        bo.page.locator(HAND).last.dispatch_event("click")
        bo.wait()
    theirs = bo.scores[0]
    expect(bo.page.locator("#comparison .deciding td")).to_have_text([str(theirs), "187"])
    expect(bo.page.locator("#comparison")).to_contain_text("Turn 1")
    bo.press("share.result")
    assert follow(mei, bo.shared("share.named")) == "over"
    expect(mei.page.locator("#comparison .deciding td")).to_have_text(["187", str(theirs)])
