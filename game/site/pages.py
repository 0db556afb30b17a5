"""The HTML that needs no Python to read: the front page, and each game's rules."""

import re
import tomllib
from collections.abc import Iterable
from html import escape
from typing import Any

from game.rules import GAMES
from game.rules.cards import DECK, Card
from game.site import discovery
from game.site.faces import full_face, small_face
from game.site.sources import ASSETS, ROOT, messages, read
from game.text.markup import KITTEN, Wording, icon
from game.text.messages import LANGUAGES, rules_path


def examples() -> dict[str, dict[str, Any]]:
    return tomllib.loads(read(ASSETS / "rules" / "examples.toml"))


def sprite(cards: Iterable[Card]) -> str:
    drawings = "".join(read(path) for path in sorted((ASSETS / "art").glob("*.svg")))
    drawings = re.sub(r"</?svg[^>]*>|<!--.*?-->|\n\s*", "", drawings, flags=re.DOTALL)
    marks = dict(re.findall(r'<path id="([^"]+)"[^>]* d="([^"]+)"', drawings))
    drawings += "".join(full_face(card, marks) + small_face(card, marks) for card in cards)
    # What isn't displayed isn't styled until it is used. Only gradients and patterns have to be.
    before, patterns, after = re.split("(<linearGradient.*</pattern>)", drawings)
    hidden = f'<g display="none">{before}{after}</g>'
    return f'<svg class="sprite" aria-hidden="true">{patterns}{hidden}</svg>'


def _fill(template: str, say: Wording, **parts: str) -> str:
    """Put in each `{{part}}`, and the words for each `data-t` and `data-t-label`."""
    page = re.sub(r"\{\{icon (\w+)\}\}", lambda found: icon(found[1]), template)
    page = re.sub(r"\{\{(\w+)\}\}", lambda found: parts[found[1]], page)
    page = re.sub(r'data-t="([^"]+)"[^>]*>', lambda found: found[0] + say.html(found[1]), page)
    page = re.sub(
        r'data-t-label="([^"]+)"',
        lambda found: f'{found[0]} aria-label="{escape(say.text(found[1]))}"',
        page,
    )
    return re.sub(r"\n\s+", "\n", re.sub(r"<!--.*?-->", "", page, flags=re.DOTALL))


def _first_example(game: str) -> dict[str, Any]:
    return next(example for example in examples().values() if example["game"] == game)


def _lesson(game: str, say: Wording) -> str:
    """The game's rule in a picture and two lines, for the loading screen."""
    example = _first_example(game)
    first = {"table": example["table"], "play": example["play"], "taken": example["taken"][:1]}
    return f"""<div class="lesson" data-game="{game}">
      <h2 data-t="game.{game}.name"></h2>
      <div aria-hidden="true">{_figure(first, say)}</div>
      <p data-t="game.{game}.opening"></p><p data-t="game.{game}.aim"></p></div>"""


def _tile(game: str, say: Wording) -> str:
    cover = "".join(map(say.picture, _first_example(game)["cover"].split()))
    if GAMES[game].blind:
        cover = KITTEN + cover
    if GAMES[game].seat_counts[-1] > 1:
        second = f"""<button class="second" data-action="setup.show" data-arg="{game}"
            aria-describedby="name-{game}" data-t="menu.options"></button>"""
    else:
        second = '<a class="second" href="#/learn" data-t="lesson.name"></a>'
    return f"""<li class="tile" data-game="{game}">
      <a class="play" href="#/play?game={game}">
        <div class="cover" aria-hidden="true">{cover}</div>
        <h2>{icon("play")}<span class="unseen" data-t="menu.play"></span>
          <span id="name-{game}" data-t="game.{game}.name"></span></h2>
        <p data-t="game.{game}.pitch"></p>
      </a>
      {second}</li>"""


def _game_links(current: str, language: str, say: Wording) -> str:
    return "".join(
        f'<a href="../{rules_path(game, language)}"{" aria-current=page" * (game == current)}>'
        f"{say.html(f'game.{game}.name')}</a>"
        for game in GAMES
    )


def _language_links(game: str, current: str = "") -> str:
    return "".join(
        f'<a href="../{rules_path(game, language)}" lang="{language}" data-language="{language}"'
        f"{' aria-current=page' if language == current else ''}>"
        f"{messages(language)['language']}</a>"
        for language in LANGUAGES
    )


def _no_script(language: str) -> str:
    say = Wording(messages(language)).html
    links = " · ".join(
        f'<a href="{rules_path(game, language)}">{say(f"game.{game}.name")}</a>' for game in GAMES
    )
    return f'<p class="notice" lang="{language}"><span>{say("failed.script")} {links}</span></p>'


def front_page(url: str, **parts: str) -> str:
    say = Wording(messages("en"))
    template = re.sub(r'<p id="unbuilt">.*?</p>', "", read(ROOT / "index.html"), flags=re.DOTALL)
    languages = "".join(
        f'<option value="{code}" lang="{code}">{messages(code)["language"]}</option>'
        for code in LANGUAGES
    )
    return _fill(
        template,
        say,
        sprite=sprite(DECK),
        tiles="".join(_tile(game, say) for game in GAMES),
        languages=languages,
        no_script="".join(map(_no_script, LANGUAGES)),
        lessons="".join(_lesson(game, say) for game in GAMES),
        title=escape(discovery.front_page_title()),
        tags=discovery.front_page_tags(url),
        **parts,
    )


def _figure(example: dict[str, Any], say: Wording) -> str:
    taken = {card for link in example["taken"] for card in link.split()}

    def cards(caption: str, text: str, marked: bool = True) -> str:
        pictures = (
            say.picture(c, "taken" if marked and c in taken else "", "small") for c in text.split()
        )
        row = "".join(pictures) or say.html("example.none")
        return f'<div><small data-t="{caption}"></small><div class="row">{row}</div></div>'

    captions = {
        "table": "example.table",
        "play": "example.play",
        "flip": "example.flip",
        "left": "example.left",
    }
    groups = (cards(captions[p], example[p], p != "left") for p in captions if p in example)
    return f'<figure class="example">{"".join(groups)}</figure>'


def rules_page(game: str, language: str, url: str) -> str:
    """In the text, `[TH]` names a card and `[example NAME]` draws one from examples.toml."""
    say = Wording(messages(language))
    article = read(ASSETS / "rules" / language / f"{game}.html")
    article = re.sub(
        r"\[include ([\w-]+)\]",
        lambda found: read(ASSETS / "rules" / language / f"{found[1]}.html"),
        article,
    )
    article = re.sub(r"\[example ([\w-]+)\]", lambda f: _figure(examples()[f[1]], say), article)
    article = re.sub(r"\[([A2-9TJQK][SHDC])\]", lambda found: say.named(found[1]), article)
    policy = re.search(r"<meta\s+http-equiv=[^>]+>", read(ROOT / "index.html"))
    assert policy
    return _fill(
        read(ASSETS / "rules" / "page.html"),
        say,
        policy=policy[0],
        sprite=sprite(card for card in DECK if f"#small-{card}" in article),
        game=game,
        language=language,
        name=say.html(f"game.{game}.name"),
        tags=discovery.rules_page_tags(game, language, url),
        manifest=discovery.manifest_path(language),
        home="../" if language == "en" else f"../?lang={language}",
        site=say.html("site.name"),
        languages=_language_links(game, language),
        games=_game_links(game, language, say),
        article=article,
    )
