"""What search engines, link previews and home screens read. `url` is the site's, or empty."""

import json
from html import escape

from game.rules import GAMES
from game.site.sources import ASSETS, messages, read
from game.text.messages import LANGUAGES, rules_path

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


def _tags(title: str, description: str, root: str, address: str, language: str) -> str:
    graph = {
        "type": "website",
        "title": title,
        "description": description,
        "url": address if "://" in address else "",
        "image": f"{root}preview.jpg",
        "locale": LOCALES[language],
    }
    return (
        f'<meta name="description" content="{escape(description)}">'
        + "".join(f'<meta property="og:{k}" content="{escape(v)}">' for k, v in graph.items() if v)
        + f'<meta name="twitter:card" content="summary_large_image">'
        f'<link rel="canonical" href="{escape(address)}">'
    )


def front_page_title() -> str:
    """A chat app fetches one page for every link, whoever reads it, so it is in each language."""
    return " · ".join(messages(language)["site.name"] for language in LANGUAGES)


def front_page_tags(url: str) -> str:
    description = " ".join(messages(language)["site.preview"] for language in LANGUAGES)
    return _tags(front_page_title(), description, url, url or "./", "en")


def rules_page_tags(game: str, language: str, url: str) -> str:
    words, root = messages(language), url or "../"
    name, pitch = words[f"game.{game}.name"], words[f"game.{game}.pitch"]
    alternates = {code: code for code in LANGUAGES} | {"x-default": "en"}
    return _tags(name, pitch, root, root + rules_path(game, language), language) + "".join(
        f'<link rel="alternate" hreflang="{tag}" href="{escape(root + rules_path(game, code))}">'
        for tag, code in alternates.items()
    )


def sitemap(url: str) -> str:
    paths = ["", *(rules_path(game, language) for game in GAMES for language in LANGUAGES)]
    entries = "".join(f"<url><loc>{escape(url + path)}</loc></url>\n" for path in paths)
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n{entries}</urlset>\n'
    )
