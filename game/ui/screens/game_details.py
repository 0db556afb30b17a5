"""The sheets that look into the game being played."""

from game.formats.links import write_link
from game.match.seats import kinds_of
from game.text import narration
from game.text.markup import escape, icon
from game.ui.app import App
from game.ui.browser.dom import button, document, say, spawn, window
from game.ui.overlays import open_sheet
from game.ui.screens.result import pile


def more(app: App, _: str) -> None:
    match = app.match
    entries = (
        ("redo", "more.redo", "redo", match.undone),
        ("sheets.rules", "menu.rules", "book", True),
        ("sheets.log", "more.log", "list", True),
        ("sheets.piles", "more.piles", "cards", not match.game.blind),
        ("coach.unseen", "more.unseen", "hint", not match.over and not match.game.blind),
        ("setup.show", "more.setup", "new", match.game.seats > 1),
        ("replay", "more.replay", "again", True),
        ("share.deal", "share.deal", "share", True),
        ("share.position", "share.position", "share", match.record.moves),
        ("stats.show", "stats.title", "chart", True),
        ("options.show", "settings.title", "sliders", True),
        ("read", "more.read", "speak", True),
    )
    buttons = [
        button(action, say.html(key), sign=sign) for action, key, sign, shown in entries if shown
    ]
    buttons.append(f'<a href="#/games">{icon("list")}{say.html("games.title")}</a>')
    if app.profile.games.version(match.copy_of):
        buttons.insert(0, button("resume", say.html("more.original"), match.copy_of, "undo"))
    first = len(match.series.scores) - len(match.earlier) + 1
    for number, (record, players) in enumerate(match.games()[:-1], first):
        link = escape(write_link(record, kinds_of(players), app.navigation.link_speed))
        words = say.html("series.game", number=number, count=match.series.length)
        buttons.append(f'<a href="{link}">{icon("cards")}{words}</a>')
    facts = [
        deal_name(app),
        *(narration.house_rule(say.html, rule) for rule in match.game.rules),
    ]
    facts += [say.html("result.assisted")] if match.assisted else []
    open_sheet(
        say.html("control.more"),
        f'<div class="choices">{"".join(buttons)}</div><p class="note">{" · ".join(facts)}</p>'
        f'<p class="note">{say.html("sheet.counting")}</p>',
    )


def deal_name(app: App) -> str:
    deal = app.match.record.deal
    return say.html("sheet.spelled_deal") if deal is None else say.html("sheet.deal", deal=deal)


def log(app: App, _: str) -> None:
    match = app.match
    turns = (match.events(moves) for moves in range(len(match.record.moves), -1, -1))
    lines = "".join(
        f"<li>{narration.turn(say.html, match, events)}</li>" for events in turns if events
    )
    html = f'<ol class="log" reversed>{lines}</ol>' if lines else f"<p>{say.html('sheet.none')}</p>"
    open_sheet(say.html("more.log"), html)


def piles(app: App, _: str) -> None:
    view = app.table.renderer.view
    html = "".join(pile(app.match, view, seat) for seat in range(len(view.piles)))
    open_sheet(say.html("more.piles"), html)


def dealt(app: App, _: str) -> None:
    """Every card as it was dealt, for anyone who wants to check that the game was fair."""
    if not (cards := app.match.as_dealt()):
        return
    hands, table, stock = cards
    groups = [
        (escape(narration.seat_name(say.text, app.match, seat)), hand)
        for seat, hand in enumerate(hands)
    ]
    groups += [(say.html("example.table"), table), (say.html("sheet.stock"), stock)]
    html = "".join(
        f'<div class="pile"><h3>{name}</h3>{say.strip(cards)}</div>'
        for name, cards in groups
        if cards
    )
    actions = button("replay", say.html("more.replay")) + button(
        "share.deal", say.html("share.deal")
    )
    fair = f'<p class="note">{say.html("sheet.fair")} {say.html("sheet.counting")}</p>'
    open_sheet(deal_name(app), f'{html}{fair}<div class="buttons">{actions}</div>')


def rules(app: App, _: str) -> None:
    game = app.match.game.name

    async def show() -> None:
        try:
            response = await window.fetch(document.querySelector(f"[data-rules={game}]").href)
            whole = window.DOMParser.new().parseFromString(await response.text(), "text/html")
            html = whole.querySelector("article").outerHTML
        except Exception:  # offline before the site was stored
            html = f"<p>{say.html('sheet.unreachable')}</p>"
        open_sheet(say.html(f"game.{game}.name"), html)

    spawn(show())
