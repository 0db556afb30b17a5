"""The people round the table, the setup that seats them, and the result that ranks them."""

from playwright.sync_api import expect


def test_you_sit_at_the_bottom_through_a_series_and_its_line_is_up_to_date(regular):
    page = regular.page
    regular.open("game=ten&deal=12&players=human,easy,expert&series=2")
    for number in (1, 2):
        expect(page.locator("#you .who")).to_contain_text("You")
        expect(page.locator("#others .who b")).to_have_text(["Little Bao", "Granny Lan"])
        regular.play()
        expect(page.locator("#counters")).to_contain_text(f"Game {number} of 2")
        stars = page.locator(".wins").all_text_contents()
        assert sum(float(text.strip("★")) for text in stars) >= number
        if number == 1:
            regular.press("result.more")
            ranked = page.locator(".ledger [data-game] small").all_text_contents()
            assert list(map(int, ranked)) == sorted(regular.scores, reverse=True)
            regular.press("close")
            regular.press("again")
    expect(page.locator("#verdict")).to_contain_text("champion")


def test_the_setup_names_who_starts_refuses_a_shared_name_and_is_remembered(player):
    page = player.page
    player.home()
    player.set_table("human", "human", "medium", names=["Mei Ling", "mei  ling"])
    expect(page.locator("#oval b")).to_have_text(["Mei Ling", "mei ling", "Auntie Mei"])
    player.press("setup.start")
    expect(page.locator("#setup-problem")).to_contain_text("Two players are called")
    page.fill("#seat-name", "")
    page.click("#first-1")
    page.press("#seat-name", "Enter")
    expect(page.locator("#setup-end .primary")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("#curtain b")).to_have_text("Pass to the Rabbit")
    expect(page.locator("#you .who")).to_contain_text("the Rabbit")
    player.home()
    player.reload("menu")
    player.press("friend.show")
    player.press("family.one_phone")
    seats = page.locator("#oval [data-side]")
    expect(seats).to_contain_text(["Mei Ling", "the Rabbitstarts", "Auntie Mei"])


def test_the_setup_keeps_what_was_entered_and_fits_a_phone_on_its_side(player):
    page = player.page
    page.set_viewport_size({"width": 844, "height": 390})
    player.home()
    player.set_table("human", "human", "human", names=["Mei"])
    page.click("#sit-0")
    page.press("#seat-name", "Enter")
    page.keyboard.type("Bo")
    for kind in ("hard", "human"):
        page.click(f"#kind-{kind}")
    page.mouse.click(2, 2)
    expect(page.locator("#sheet")).to_be_hidden()
    player.press("friend.show")
    player.press("family.one_phone")
    player.still()
    expect(page.locator("#oval b")).to_contain_text(["Mei", "Bo", "the Dragon"])
    deal = page.locator("#setup-end").bounding_box()
    choices = [
        control.bounding_box() for control in page.locator("fieldset :is(button, input)").all()
    ]
    assert (
        len(choices),
        all(choice["y"] + choice["height"] <= deal["y"] for choice in choices),
    ) == (
        9,
        True,
    )


def test_a_win_is_counted_up_and_celebrated(regular):
    page = regular.page
    regular.open("game=ten-solo&deal=5")
    regular.play(23)
    regular.open(f"game=ten-solo&deal=5&moves={','.join(regular.moves)}", speed="fast")
    page.evaluate("""() => {
      window.counted = new Set();
      new MutationObserver(() => counted.add(document.getElementById("seal")?.textContent))
        .observe(document.getElementById("result"), { subtree: true, childList: true });
    }""")
    regular.play()
    assert (page.evaluate("counted.size") > 10, page.inner_text("#seal")) == (True, "187")
    expect(page.locator("#result .won")).to_contain_text("A new best!")
    expect(page.locator(".confetti")).to_have_count(1)


def test_each_haul_is_its_seats_scoring_cards_through_undo_and_a_new_deal(regular):
    def check():
        regular.wait()
        record = regular.record
        for seat, pile in enumerate(record.replay()[-1].state.piles):
            scoring = [card for card in pile if record.game.worth((card,))]
            assert regular.cards(f"[data-haul='{seat}'] [data-card]") == scoring

    for query in ("game=ten&deal=12&seats=3", "game=ten-solo&deal=29"):
        regular.open(query)
        regular.play(6)
        assert regular.cards("[data-haul] [data-card]")
        for action in ("undo", "undo", "new"):
            check()
            regular.press(action)
        check()


def test_a_family_says_only_how_many_and_who(regular):
    regular.press("friend.show")
    regular.press("family.one_phone")
    expect(regular.page.locator("#sheet-title")).to_have_text("Pass the phone")
    for words in ("3 players", "Grandma", "Mum", "Sister"):
        regular.page.locator("#sheet").get_by_role("button", name=words, exact=True).click()
    regular.press("setup.start")
    expect(regular.page.locator("#curtain")).to_have_text("Pass to Grandma")
    expect(regular.page.locator("#others .who")).to_contain_text(["Mum", "Sister"])
