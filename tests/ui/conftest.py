import json

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from tests.ui import later_visit
from tests.ui.driver import Player
from tests.ui.eyes import Eyes
from tools.browser import hosted, quick_chromium_options

PHONE = {"width": 390, "height": 664}
# A clear page is laid out, animated and hit-tested as usual, and spares a third of the CPU.
UNPAINTED = """{
  const clear = new CSSStyleSheet();
  clear.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets = [clear];
}"""


@pytest.fixture(scope="session")
def chromium():
    with sync_playwright() as playwright:
        yield playwright.chromium


@pytest.fixture(scope="session")
def browser(chromium):
    return chromium.launch(**quick_chromium_options())


@pytest.fixture(scope="session")
def url(site):
    with hosted(site.parent) as host:
        yield f"{host}red%20spots/"


@pytest.fixture(scope="session")
def later_url(browser, url, site, common_folder):
    stored = common_folder / "stored.json"
    with FileLock(common_folder / "stored.lock"):
        if not stored.exists():
            stored.write_text(json.dumps(later_visit.stored_by_a_visit(browser, url)))
    with hosted(site.parent, later_visit.handler_with(json.loads(stored.read_text()))) as host:
        yield f"{host}red%20spots/"


@pytest.fixture
def visitor(browser, url):
    """Makes players, each on a first visit, and checks at the end that none met a fault.

    A test that reads pixels, colours or opacity must ask for a `painted` page.
    """
    players = []

    def visitor(at=url, context=None, painted=False, **options):
        options = {"viewport": PHONE, "service_workers": "block"} | options
        players.append(Player((context or browser.new_context(**options)).new_page(), at))
        if not painted:
            players[-1].page.add_init_script(UNPAINTED)
        return players[-1]

    yield visitor
    for player in players:
        player.page.context.close()
    assert [fault for player in players for fault in player.faults] == []


@pytest.fixture
def device(visitor, later_url):
    """Makes players with nothing stored, who are spared the slow start of a first visit."""

    def device(**options):
        player = visitor(later_url, **options)
        player.page.add_init_script(later_visit.ASK_THE_HOST)
        return player

    return device


@pytest.fixture
def player(device):
    return device()


@pytest.fixture(scope="session")
def _regular(chromium, url):
    browser = chromium.launch(**quick_chromium_options(long_visit=True))
    page = browser.new_page(viewport=PHONE, service_workers="block")
    page.add_init_script(UNPAINTED)
    return Player(page, url)


@pytest.fixture
def regular(_regular):
    """A player whose Python is already up, for tests that don't need a first visit."""
    _regular.faults.clear()
    _regular.page.set_viewport_size(PHONE)
    _regular.page.emulate_media(color_scheme="light", reduced_motion="null", forced_colors="null")
    _regular.home()
    _regular.clear_storage()
    _regular.page.select_option("#menu [data-choose=language]", "en")
    _regular.page.wait_for_selector("html[lang=en]")
    yield _regular
    assert _regular.faults == []


@pytest.fixture
def eyes(regular):
    yield (eyes := Eyes(regular))
    eyes.use((390, 664), "usual")
