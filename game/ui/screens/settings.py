"""The settings sheet."""

from game.storage.settings import CHOICES
from game.text.messages import LANGUAGES
from game.ui.app import App
from game.ui.browser.dom import by_id, document, labelled, say, select
from game.ui.overlays import open_sheet

THEMES = ("auto", "light", "dark")
SHOWN = ("speed", "sound", "sort", "odds")


def show(app: App, focus: str) -> None:
    def row(name: str, attributes: str, values: tuple[str, ...], chosen: str) -> str:
        options = {value: say.html(f"choice.{value}") for value in values}
        return labelled(say.html(f"settings.{name}"), select(attributes, options, chosen))

    html = document.documentElement
    offered = document.querySelector("#menu [data-choose=language]").options
    languages = {code: offered.item(place).text for place, code in enumerate(LANGUAGES)}
    rows = [
        labelled(
            say.html("settings.language"), select('data-choose="language"', languages, html.lang)
        ),
        row("theme", 'data-choose="theme"', THEMES, html.dataset.theme),
    ]
    for name in SHOWN:
        chosen = _current(app, name)
        rows.append(row(name, f'name="{name}" data-change="options.choose"', CHOICES[name], chosen))
    open_sheet(
        say.html("settings.title"),
        f'{"".join(rows)}<p class="note">{say.html("settings.keys")}</p>',
    )
    if focus:
        by_id("sheet").querySelector(focus).focus()


def choose(app: App, _: str) -> None:
    for name in SHOWN:
        chosen = by_id("sheet").querySelector(f"[name={name}]").value
        if chosen != _current(app, name):
            app.profile.settings[name] = chosen
            app.navigation.link_speed = None if name == "speed" else app.navigation.link_speed
    app.refresh()


def _current(app: App, name: str) -> str:
    return (name == "speed" and app.navigation.link_speed) or app.profile.settings[name]
