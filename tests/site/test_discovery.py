import json
import re
from xml.etree import ElementTree

import pytest

from game.rules import GAMES
from game.site import discovery
from game.site.pages import front_page, rules_page
from game.site.sources import read
from game.storage.settings import LANGUAGES

URL = "https://example.org/cards/"


def graph(page):
    return dict(re.findall(r'property="og:(\w+)" content="([^"]+)"', page))


def test_a_rules_page_names_itself_and_its_translations():
    page = rules_page("ten", "zh-Hant", URL)
    address = f"{URL}rules/ten.zh-Hant.html"
    assert f'<link rel="canonical" href="{address}">' in page
    assert (graph(page)["url"], graph(page)["title"]) == (address, "撿紅點")
    assert dict(re.findall(rf'hreflang="([\w-]+)" href="{URL}rules/([^"]+)"', page)) == {
        "en": "ten.html",
        "x-default": "ten.html",
        "zh-Hans": "ten.zh-Hans.html",
        "zh-Hant": "ten.zh-Hant.html",
    }


def test_a_shared_link_previews_in_every_language():
    tags = graph(front_page(URL, runtime="", download=""))
    assert (tags["url"], tags["image"]) == (URL, f"{URL}preview.jpg")
    words = tags["title"] + tags["description"]
    assert all(name in words for name in ("Red Spots", "拣红点", "捡红点", "撿紅點"))


def test_the_sitemap_lists_pages_that_exist(site):
    addresses = [entry[0].text for entry in ElementTree.fromstring(discovery.sitemap(URL))]
    assert len(addresses) == 1 + len(GAMES) * len(LANGUAGES)
    assert all(
        (site / (addresse.removeprefix(URL) or "index.html")).is_file() for addresse in addresses
    )


@pytest.mark.parametrize(
    ("language", "name"), [("en", "Red Spots"), ("zh-Hans", "拣红点"), ("zh-Hant", "撿紅點")]
)
def test_each_language_installs_under_its_own_name(site, language, name):
    manifest = json.loads(read(site / discovery.manifest_path(language)))
    assert (manifest["short_name"], manifest["start_url"]) == (name, "./")
    assert all(
        (site / screenshot["src"]).is_file()
        for screenshot in manifest["icons"] + manifest["screenshots"]
    )
