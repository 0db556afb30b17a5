"""The New Year visits: the journey, its envelopes, and the backs and cloths that they open."""

from game.storage.profile import Profile
from game.storage.saved_games import UNFINISHED
from game.text.html import Attribute, Content, Html, tag
from game.text.pictures import use
from game.text.widgets import Titled, note
from game.text.wording import say
from game.visits import gifts
from game.visits.looks import LOOKS, look, sample
from game.visits.tables import VISITS, Table, count_envelopes, is_open


def _house(host: str, is_reached: bool, is_passed: bool) -> Html:
    """Return one visit's house.

    The host waits at the window until the player has come this far, and then opens the door.
    """
    portrait = use(f"portrait-{host}")
    if is_reached:
        frame: dict[str, Attribute] = {"x": 88, "y": 84, "width": 64, "height": 96}
        doorway = tag("svg", portrait, viewBox="-32 22 64 96", **frame)
        lanterns = (use("lantern", transform=f"translate({x} 58) scale(.6)") for x in (36, 204))
        parts: Content = doorway, lanterns
    else:
        cropped = tag("g", use(f"portrait-{host}", y=-58), clip_path="url(#round)")
        parts = use("shut-door"), tag("g", cropped, transform="translate(34 130) scale(.6)")
    mood = "glad" if is_passed else None
    return tag(
        f"svg.house.of-{host}",
        use("house"),
        parts,
        viewBox="0 0 240 200",
        aria_hidden=True,
        data_mood=mood,
    )


def _visit(profile: Profile, number: int, table: Table, won: dict[int, int]) -> Html:
    bits = won.get(number, 0)
    games = profile.games
    is_reached = is_open(number, won)
    name = tag("b", say(f"visit.{table.name}.place"))
    host = say(f"cast.{table.host.name}")
    house = _house(table.host.name, is_reached, is_passed=bool(bits))
    if not is_reached:
        words = tag("span", name, tag("small", host))
        return tag("li", tag("a", house, words, role="link", aria_disabled=True, data_visit=number))
    begun = {*games.ids(f"visit:{number}")} & {*games.ids(UNFINISHED)}
    about = tag("small", host, " · ", say(f"game.{table.game.name}.name"))
    go = not bits and tag("strong", say("games.continue" if begun else "visit.go"))
    new = not bits and tag("span", say(f"visit.{table.name}.new"))
    words = tag("span", name, about, new, gifts.goal_list(table, bits), go)
    return tag(
        "li" if bits else "li#next-visit",
        tag("a", house, words, href=f"#/visit/{number}", data_visit=number),
    )


def _looks(profile: Profile, part: str, envelopes: int) -> Content:
    def item(name: str, needed: int) -> Html:
        locked = needed > envelopes
        marks = {"name": part, "value": name, "data_choose": part, "id": f"{part}-{name}"}
        box = tag(
            "input", type="radio", checked=name == look(profile, part), disabled=locked, **marks
        )
        words = say("visit.needs", count=needed) if locked else say(f"look.{name}")
        return tag("label", sample(part, name), tag("span", box, " ", words))

    return tag(
        "fieldset.looks",
        tag("legend", say(f"look.{part}")),
        map(item, LOOKS[part], LOOKS[part].values()),
    )


def pitch(won: dict[int, int]) -> str:
    """Return how many visits have been passed, once any has."""
    return say("visit.count", count=len(won), all=len(VISITS)) if won else say("visit.pitch")


def page(profile: Profile) -> Titled:
    won = profile.envelopes()
    count = count_envelopes(won)
    tally = tag(
        "p#tally",
        gifts.drawn("sweet", True),
        gifts.drawn("envelope", True),
        tag("b", count),
        f" / {3 * len(VISITS)}",
    )
    journey = (_visit(profile, number, table, won) for number, table in enumerate(VISITS, 1))
    return Titled(
        say("visit.title"),
        tag("div#journey-head", note(say("visit.about")), tally),
        tag("ol#journey", journey),
        (_looks(profile, part, count) for part in LOOKS),
    )
