"""The sheets that look into the game being played."""

from game.formats.links import write_link
from game.markup import escape, icon
from game.match.seats import kinds_of
from game.ui import narration
from game.ui.dom import button, document, say, spawn, window
from game.ui.overlays import open_sheet
from game.ui.result import pile
from game.ui.room import Room


def more(room: Room, _: str) -> None:
    match = room.match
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
    if room.profile.games.version(match.copy_of):
        buttons.insert(0, button("resume", say.html("more.original"), match.copy_of, "undo"))
    first = len(match.series.scores) - len(match.earlier) + 1
    for number, (record, players) in enumerate(match.games()[:-1], first):
        link = escape(write_link(record, kinds_of(players), room.navigation.link_speed))
        words = say.html("series.game", number=number, count=match.series.length)
        buttons.append(f'<a href="{link}">{icon("cards")}{words}</a>')
    facts = [
        deal_name(room),
        *(narration.house_rule(say.html, rule) for rule in match.game.rules),
    ]
    facts += [say.html("result.assisted")] if match.assisted else []
    open_sheet(
        say.html("control.more"),
        f'<div class="choices">{"".join(buttons)}</div><p class="note">{" · ".join(facts)}</p>'
        f'<p class="note">{say.html("sheet.counting")}</p>',
    )


def deal_name(room: Room) -> str:
    deal = room.match.record.deal
    return say.html("sheet.spelled_deal") if deal is None else say.html("sheet.deal", deal=deal)


def log(room: Room, _: str) -> None:
    match = room.match
    turns = (match.events(moves) for moves in range(len(match.record.moves), -1, -1))
    lines = "".join(
        f"<li>{narration.turn(say.html, match, events)}</li>" for events in turns if events
    )
    html = f'<ol class="log" reversed>{lines}</ol>' if lines else f"<p>{say.html('sheet.none')}</p>"
    open_sheet(say.html("more.log"), html)


def piles(room: Room, _: str) -> None:
    view = room.table.stage.view
    html = "".join(pile(room.match, view, seat) for seat in range(len(view.piles)))
    open_sheet(say.html("more.piles"), html)


def dealt(room: Room, _: str) -> None:
    """Every card as it was dealt, for anyone who wants to check that the game was fair."""
    if not (cards := room.match.as_dealt()):
        return
    hands, table, stock = cards
    groups = [
        (escape(narration.seat_name(say.text, room.match, seat)), hand)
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
    open_sheet(deal_name(room), f'{html}{fair}<div class="buttons">{actions}</div>')


def rules(room: Room, _: str) -> None:
    game = room.match.game.name

    async def show() -> None:
        try:
            response = await window.fetch(document.querySelector(f"[data-rules={game}]").href)
            whole = window.DOMParser.new().parseFromString(await response.text(), "text/html")
            html = whole.querySelector("article").outerHTML
        except Exception:  # offline before the site was stored
            html = f"<p>{say.html('sheet.unreachable')}</p>"
        open_sheet(say.html(f"game.{game}.name"), html)

    spawn(show())
