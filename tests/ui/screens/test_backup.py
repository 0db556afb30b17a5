"""Keeping records where a file can't be saved, or storage is short-lived."""

from playwright.sync_api import expect

from game.storage.backup import export
from tests.tab import Tab

IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X) AppleWebKit/605.1.15 Safari/604.1"


def test_an_iphone_is_told_how_to_carry_records_to_the_home_screen_as_text(device):
    safari = device(user_agent=IPHONE)
    app = device(user_agent=IPHONE)
    safari.page.add_init_script("""window.asked = 0;
      navigator.storage.persist = async () => asked++;
      document.execCommand = () => false;
      navigator.clipboard.writeText = () => Promise.reject(new Error());""")
    safari.home()
    expect(safari.page.locator("#carry-over")).to_be_hidden()
    safari.open("game=ten-solo")
    assert safari.page.evaluate("asked") == 0
    safari.play(3)
    assert safari.page.evaluate("asked") == 1
    safari.home()
    safari.page.click("#carry-over")
    expect(safari.page.locator("#sheet")).to_contain_text("Add to Home Screen")
    safari.press("backup.copy")
    expect(safari.page.locator("#records")).not_to_be_empty()
    text = safari.page.input_value("#records")

    app.page.add_init_script("navigator.standalone = true")
    app.home()
    app.page.click("#carry-over")
    for pasted, message in ((text[:-9], "cut off"), (f"\n{text} \n", "Imported")):
        app.page.fill("#records", pasted)
        app.press("backup.paste")
        expect(app.page.locator("#sheet [role=alert]")).to_contain_text(message)
    expect(app.page.locator("#carry-over")).to_be_hidden()
    assert app.kept() == [3]


def test_safari_on_a_mac_is_told_too_and_a_refusal_to_keep_storage_is_shown(device):
    mac = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) Version/18.3 Safari/605.1.15"
    player = device(user_agent=mac)
    player.open("game=ten-solo")
    player.play(1)
    player.home()
    player.page.click("#carry-over")
    expect(player.page.locator("#sheet")).to_contain_text("Add to Dock")
    for kept in (False, True):
        player.page.evaluate("kept => { navigator.storage.persisted = async () => kept }", kept)
        player.home()
        player.statistics()
        assert player.page.locator("#unprotected").is_visible() != kept


def test_an_import_brings_large_print_and_the_language_at_once(player):
    old = Tab()
    old.storage |= {"redspots:v1:print": "large", "redspots:v1:language": "zh-Hans"}
    player.statistics()
    file = {"name": "old.json", "mimeType": "text/plain", "buffer": export(old.profile).encode()}
    player.page.set_input_files("#backup", file)
    expect(player.page.locator("html[data-large][lang=zh-Hans] #list-title")).to_have_text("战绩")
