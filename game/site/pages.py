"""The HTML that needs no Python to read: the front page, and each game's rules."""

import json
import re
import tomllib
from collections.abc import Callable, Iterable
from typing import Any

from game.formats.links import tile_address
from game.rules import GAMES
from game.rules.cards import DECK, Card
from game.rules.ten import Ten, TenSolo
from game.rules.train import Train
from game.site import discovery
from game.site.faces import classic_face, plain_face
from game.site.sources import ASSETS, ROOT, messages, read
from game.storage.settings import LANGUAGES
from game.text.html import Content, Html, join, tag
from game.text.messages import Messages, rules_path
from game.text.pictures import icon, kitten, use
from game.text.wording import named, picture, say, set_language

EARLY_WORDS = ("stalled.download", "failed.start", "failed.outdated", "failed.retry")
RULES_ART = ("courts", "icons", "marks")
GAME_ART = (*RULES_ART, "animals", "ornaments", "pond", "portraits", "props", "street")
# Whose colour each house has.
STREET = ("lan", "bao", "lin", "fu", "bao", "mei", "lan", "lin", "fu")
# From the back: each one's place and size.
FAMILY = (
    ("lin", -104, 92, 1.16),
    ("mei", 102, 92, 1.16),
    ("lan", 0, 62, 1.5),
    ("fu", -54, 86, 1.24),
    ("bao", 52, 104, 1.06),
)


def examples() -> dict[str, dict[str, Any]]:
    return tomllib.loads(read(ASSETS / "rules" / "examples.toml"))


def _art(*names: str) -> str:
    drawings = "".join(read(ASSETS / "art" / f"{name}.svg") for name in names)
    return re.sub(r"</?svg[^>]*>|<!--.*?-->|\n\s*", "", drawings, flags=re.DOTALL)


def sprite(art: Iterable[str], cards: Iterable[Card], classic: bool = False) -> Html:
    drawings = _art(*art)
    marks = dict(re.findall(r'<path id="([^"]+)"[^>]* d="([^"]+)"', drawings))
    faces = (plain_face, classic_face) if classic else (plain_face,)
    drawings += "".join(face(card, marks) for card in cards for face in faces)
    paints = tag("svg.sprite", Html(_art("paints")), aria_hidden=True)
    # Only in a hidden `svg` is a drawing not styled until it is used. A hidden `g` isn't enough.
    return join(paints, tag("svg", Html(drawings), hidden=True))


def _expand(template: str, pattern: str, content: Callable[[re.Match[str]], Content]) -> str:
    return re.sub(pattern, lambda found: join(content(found)).source, template)


def _fill(template: str, **parts: Content) -> str:
    """Put in each `{{part}}`, and the words for each `data-t` and `data-t-label`."""
    page = _expand(template, r"\{\{icon (\w+)\}\}", lambda found: icon(found[1]))
    page = _expand(page, r"\{\{(\w+)\}\}", lambda found: parts[found[1]])
    page = _expand(page, r'data-t="([^"]+)"[^>]*>', lambda found: (Html(found[0]), say(found[1])))
    page = re.sub(r'data-t-label="([^"]+)"', r'\g<0> aria-label="{{\1}}"', page)
    page = _expand(page, r"\{\{([\w.]+)\}\}", lambda found: say(found[1]))
    return re.sub(r"\n\s+", "\n", re.sub(r"<!--.*?-->", "", page, flags=re.DOTALL))


def _first_example(game: str) -> dict[str, Any]:
    return next(example for example in examples().values() if example["game"] == game)


def _lesson(game: str) -> Html:
    """Give the game's rule in a picture and two lines, for the loading screen."""
    example = _first_example(game)
    first = {"table": example["table"], "play": example["play"], "taken": example["taken"][:1]}
    title = tag("h2", data_t=f"game.{game}.name")
    figure = tag("div", _figure(first), aria_hidden=True)
    lines = (tag("p", data_t=f"game.{game}.{line}") for line in ("opening", "aim"))
    return tag("div.lesson", title, figure, lines, data_game=game)


def _tile(game: str) -> Html:
    cards = map(picture, _first_example(game)["cover"].split())
    cover = tag("div.cover", kitten() if GAMES[game].blind else cards, aria_hidden=True)
    name = tag("span.unseen", data_t="menu.play"), " ", tag("span", data_t=f"game.{game}.name")
    words = tag("h2", name), tag("p", data_t=f"game.{game}.pitch")
    play = tag("a.play", cover, words, href=tile_address(game))
    return tag("li.tile", play, data_game=game)


def _family() -> Html:
    """Return the family at their door, in a street that is wide enough for any window."""
    houses = (
        tag(
            f"g.of-{host}",
            use("house"),
            use("shut-door") if x else None,
            transform=f"translate({x - 120})",
        )
        for x, host in zip(range(-960, 961, 240), STREET, strict=True)
    )
    doorway = tag("rect.lit", x=-32, y=84, width=64, height=96)
    lanterns = (use("lantern", transform=f"translate({x} 58) scale(.7)") for x in (-84, 84))
    people = (
        use(f"portrait-{name}", transform=f"translate({x} {y}) scale({size})")
        for name, x, y, size in FAMILY
    )
    return tag(
        "svg#street",
        (houses, doorway, lanterns, people),
        viewBox="-1080 6 2160 194",
        preserveAspectRatio="xMidYMax slice",
        aria_hidden=True,
        data_mood="glad",
    )


def _rules_link(game: str, language: str, words: str, current: bool, **more: str) -> Html:
    address = f"../{rules_path(game, language)}"
    return tag("a", words, href=address, aria_current="page" if current else None, **more)


def _no_script(language: str) -> Html:
    say = Messages(messages(language))
    links = (tag("a", say(f"game.{game}.name"), href=rules_path(game, language)) for game in GAMES)
    words = tag("span", say("failed.script"), " ", join(*links, by=" · "))
    return tag("p.notice", words, lang=language)


def _early_words() -> str:
    """Return, by language, what must be said even if the file of words never arrives."""
    early = {
        language: {key: words for key, words in messages(language).items() if key in EARLY_WORDS}
        for language in LANGUAGES
    }
    return json.dumps(early, ensure_ascii=False, separators=(",", ":"))


def front_page(url: str, **parts: str) -> str:
    set_language(messages("en"))
    return _fill(
        re.sub(r'<p id="unbuilt">.*?</p>', "", read(ROOT / "index.html"), flags=re.DOTALL),
        sprite=sprite(GAME_ART, DECK, classic=True),
        family=_family(),
        tiles=map(_tile, GAMES),
        languages=(tag("option", name, value=code, lang=code) for code, name in LANGUAGES.items()),
        no_script=map(_no_script, LANGUAGES),
        lessons=map(_lesson, GAMES),
        title=discovery.front_page_title(),
        tags=discovery.front_page_tags(url),
        early_words=_early_words(),
        **parts,
    )


def _figure(example: dict[str, Any]) -> Html:
    taken = " ".join(example["taken"]).split()

    def group(part: str, caption: str) -> Html:
        marked = () if part == "left" else taken
        cards = [picture(card, "taken" if card in marked else "") for card in example[part].split()]
        return tag(
            "div", tag("small", data_t=caption), tag("div.row", cards or say("example.none"))
        )

    parts = ("table", "play", "flip", "left")
    return tag(
        "figure.example", (group(part, f"example.{part}") for part in parts if part in example)
    )


def _numbers() -> dict[str, int | None]:
    targets = {f"target-{seats}": Ten(seats).goals()["target"] for seats in Ten.seat_counts}
    return {**TenSolo(1).goals(), **targets, "turns": Train.usual().limit}


def rules_page(game: str, language: str, url: str) -> str:
    """Return a game's rules as a page.

    In the text, `[TH]` names a card and `[example NAME]` draws one from examples.toml.

    `[say KEY]` and `[number NAME]` give a control's words and a figure as the game has them.
    """
    set_language(messages(language))
    folder = ASSETS / "rules" / language
    text = read(folder / f"{game}.html")
    text = re.sub(r"\[include ([\w-]+)\]", lambda found: read(folder / f"{found[1]}.html"), text)
    text = _expand(text, r"\[say ([\w.-]+)\]", lambda found: say(found[1]))
    text = _expand(text, r"\[number ([\w-]+)\]", lambda found: _numbers()[found[1]])
    text = _expand(text, r"\[example ([\w-]+)\]", lambda found: _figure(examples()[found[1]]))
    text = _expand(text, r"\[([A2-9TJQK][SHDC])\]", lambda found: named(found[1]))
    return _fill(
        read(ASSETS / "rules" / "page.html"),
        policy=Html(re.findall(r"<meta\s+http-equiv=[^>]+>", read(ROOT / "index.html"))[0]),
        sprite=sprite(RULES_ART, (card for card in DECK if f"#face-{card}" in text)),
        game=game,
        language=language,
        name=say(f"game.{game}.name"),
        tags=discovery.rules_page_tags(game, language, url),
        manifest=discovery.manifest_path(language),
        home="../" if language == "en" else f"../?lang={language}",
        site=say("site.name"),
        languages=[
            _rules_link(game, code, name, code == language, lang=code, data_language=code)
            for code, name in LANGUAGES.items()
        ],
        games=[
            _rules_link(name, language, say(f"game.{name}.name"), name == game) for name in GAMES
        ],
        article=Html(text),
    )
