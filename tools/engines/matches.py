"""Every kind of match, played to its end."""

from pathlib import Path

from game.rules import GAMES
from tools.engines.device import Device

ROUTES = {game: f"#/play?game={game}&" for game in GAMES} | {
    "first-lesson": "#/learn/first?",
    "solo-lesson": "#/learn?",
    "ten-lesson": "#/learn/ten?",
    "jiezhugan-lesson": "#/learn/jiezhugan?",
    "visit": "#/visit/1?",
    "puzzle": "#/puzzle/1?",
}


def _finish(device: Device, picture: Path) -> None:
    assert device.play() == "over", picture.stem
    device.still()
    device.driver.save_screenshot(str(picture))


def _cup(host: Device, guest: Device, deal: int, picture: Path) -> None:
    link = f"#/cup?game=ten&players=human,hard,hard,hard&deal={deal}&deals=2"
    for device in (guest, host):
        device.go(f"{link}&speed=instant")
        device.play()
        device.driver.execute_script("document.querySelector('#result .primary').click()")
        device.until("return document.body.dataset.phase === 'yours'")
        _finish(device, picture)
        link = device.shared("invite") if device is guest else link
    assert len(host.all("[data-standing]")) == 2


def _by_link(first: Device, second: Device, deal: int, picture: Path) -> None:
    link = f"#/play?game=ten&deal={deal}&players=human,hard,friend,hard"
    for device in [first, second] * 6 + [first]:
        if device.go(f"{link}&speed=instant") == "asking":
            device.click(f"[data-action=seat][data-seat='{0 if device is first else 2}']")
            device.until("return document.body.dataset.phase === 'yours'")
        if device.play() == "away" or device is second:
            link = device.shared("send")
    _finish(first, picture)


def _shared_table(table: Device, phone: Device, deal: int, picture: Path) -> None:
    table.go(f"#/play?game=ten&deal={deal}&seats=2&shared=1&speed=instant")
    phone.go(table.shared("hand.link"))
    assert len(phone.all("[data-place][data-card]")) == 12
    phone.driver.save_screenshot(str(picture.with_stem(f"{picture.stem}-hand")))
    _finish(table, picture)


def play_everything(device: Device, other: Device, deal: int, pictures: Path) -> None:
    """The first turns of a game are animated and played by the pointer."""
    pictures.mkdir(parents=True, exist_ok=True)
    for name, route in ROUTES.items():
        if name in GAMES:
            device.go(f"{route}speed=fast")
            device.play(2, by_pointer=True)
            device.still()
            device.driver.save_screenshot(str(pictures / f"{name}-table.png"))
        device.go(f"{route}speed=instant")
        _finish(device, pictures / f"{name}.png")
    _cup(device, other, deal, pictures / "cup.png")
    _by_link(device, other, deal + 1, pictures / "by-link.png")
    _shared_table(device, other, deal + 2, pictures / "shared-table.png")


def begin_games(device: Device) -> int:
    """Leave a game of each kind under way, and return how many."""
    routes = [*(ROUTES[game] for game in GAMES), ROUTES["visit"], "#/daily?"]
    for route in routes:
        device.go(f"{route}speed=instant")
        device.play(2)
    return len(routes)


def moves_kept(device: Device) -> list[str]:
    device.go("#/games")
    return [game.get_attribute("data-moves") for game in device.all("[data-kept]")]


def finish_games(device: Device, begun: int) -> None:
    """The unfinished come first in the list.

    We play faster than Safari lets a page write its address, so the speed can't go there.
    """
    device.click("#menu [data-action='options.show']")
    device.click("#set-speed [value=instant]")
    device.click("#sheet [data-action=close]")
    for _ in range(begun):
        device.go("#/games")
        device.driver.execute_script("document.querySelector('[data-kept]').click()")
        device.until("return document.body.dataset.phase === 'yours'")
        assert device.play() == "over"
        device.go("#/")
