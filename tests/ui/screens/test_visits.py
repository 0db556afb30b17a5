"""The journey, the characters' talk, and the pages whose code is fetched on demand."""

from playwright.sync_api import expect

from game.storage import backup
from tests.tab import passed


def test_progress_is_imported_a_back_is_worn_and_a_visit_is_continued(regular):
    page = regular.page
    regular.statistics()
    records = backup.export(passed(3).profile).encode()
    page.set_input_files("#backup", {"name": "a.json", "mimeType": "text/plain", "buffer": records})
    expect(page.locator("#report")).to_contain_text("Imported")
    regular.home()
    page.click("#visits")
    page.check("#back-porcelain")
    expect(page.locator("#back-porcelain")).to_be_focused()
    page.dispatch_event("[data-visit='5']", "click")
    page.click("[data-visit='4']")
    regular.wait("yours")
    expect(page.locator("#game.back-porcelain #message")).to_contain_text("the thief")
    regular.go("#/visit/4?speed=instant")
    regular.play(2)
    regular.go("#/visits")
    expect(page.locator("[data-visit='4']")).to_contain_text("Continue")
    regular.go("#/visit/4?speed=instant")
    assert (regular.wait(), len(regular.hand)) == ("yours", 22)
    regular.play()
    expect(page.locator("#result .goals > *")).to_have_count(3)


def test_a_character_talks_and_can_be_asked_not_to(regular):
    page = regular.page
    for choice, remarks in (("off", 0), ("on", 1)):
        regular.open(f"game=ten&deal=14&players=human,medium,hard,expert&series={2 + remarks}")
        regular.more("options.show")
        page.set_checked("[name=talk]", choice == "on")
        regular.press("close")
        while regular.wait() == "yours" and not page.locator(".seat [data-mood]").count():
            regular.play(1)
        assert (regular.wait(), page.locator("#talk .remark").count()) == ("yours", remarks)
