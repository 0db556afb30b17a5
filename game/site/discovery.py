"""What search engines, link previews and home screens read. `url` is the site's, or empty."""

import json

from game.rules import GAMES
from game.site.sources import ASSETS, messages, read
from game.storage.settings import LANGUAGES
from game.text.html import Html, join, tag
from game.text.messages import rules_path

LOCALES = {"en": "en_GB", "zh-Hans": "zh_CN", "zh-Hant": "zh_TW"}


def manifest_path(language: str) -> str:
    return f"manifest{'' if language == 'en' else '.' + language}.webmanifest"


def manifest(language: str) -> str:
    words = messages(language)
    named = {
        "name": words["site.name"],
        "short_name": words["site.name"],
        "description": words["site.description"],
        "lang": language,
    }
    shared = json.loads(read(ASSETS / "manifest.webmanifest"))
    return json.dumps(named | shared, ensure_ascii=False, indent=1)


def _tags(title: str, description: str, root: str, address: str, language: str) -> Html:
    graph = {
        "type": "website",
        "title": title,
        "description": description,
        "url": address if "://" in address else "",
        "image": f"{root}preview.jpg",
        "locale": LOCALES[language],
    }
    return join(
        tag("meta", name="description", content=description),
        (tag("meta", property=f"og:{key}", content=value) for key, value in graph.items() if value),
        tag("meta", name="twitter:card", content="summary_large_image"),
        tag("link", rel="canonical", href=address),
    )


def front_page_title() -> str:
    """Return the title.

    A chat app fetches one page for every link, whoever reads it, so it is in each language.
    """
    return " · ".join(messages(language)["site.name"] for language in LANGUAGES)


def front_page_tags(url: str) -> Html:
    description = " ".join(messages(language)["site.preview"] for language in LANGUAGES)
    return _tags(front_page_title(), description, url, url or "./", "en")


def rules_page_tags(game: str, language: str, url: str) -> Html:
    words = messages(language)
    root = url or "../"
    name = words[f"game.{game}.name"]
    pitch = words[f"game.{game}.pitch"]
    paths = {code: root + rules_path(game, code) for code in LANGUAGES}
    paths["x-default"] = paths["en"]
    others = (tag("link", rel="alternate", hreflang=code, href=paths[code]) for code in paths)
    return join(_tags(name, pitch, root, paths[language], language), others)


def sitemap(url: str) -> str:
    paths = ["", *(rules_path(game, language) for game in GAMES for language in LANGUAGES)]
    entries = (tag("url", tag("loc", url + path)) for path in paths)
    urls = tag("urlset", entries, xmlns="http://www.sitemaps.org/schemas/sitemap/0.9")
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{urls.source}\n'
