"""The New Year visits: the journey, its envelopes, and the backs and cloths that they open."""

from game.rules.cards import FACE_DOWN
from game.storage.profile import Profile
from game.storage.saved_games import UNFINISHED
from game.text.html import Content, Html, tag
from game.text.pictures import character, drawn
from game.text.widgets import Titled, envelope, goal_list, note
from game.text.wording import say
from game.visits import words as visit_words
from game.visits.looks import LOOKS, look
from game.visits.tables import VISITS, Table, count_envelopes, is_open


def _visit(profile: Profile, number: int, table: Table, won: dict[int, int]) -> Html:
    bits, games = won.get(number, 0), profile.games
    place, host = tag("b", say(f"visit.{table.name}.place")), say(f"cast.{table.host.name}")
    face = character(table.host.name, "glad" if bits else "calm")
    if not is_open(number, won):
        words = tag("span", place, tag("small", host))
        return tag("li", tag("a", face, words, role="link", aria_disabled=True, data_visit=number))
    begun = {*games.ids(f"visit:{number}")} & {*games.ids(UNFINISHED)}
    goals = [(goal, bool(bits >> n & 1)) for n, goal in enumerate(visit_words.goals(table))]
    about = tag("small", host, " · ", say(f"game.{table.game.name}.name"))
    go = not bits and tag("strong", say("games.continue" if begun else "visit.go"))
    new = not bits and tag("span", say(f"visit.{table.name}.new"))
    card = tag(
        "a",
        face,
        tag("span", place, about, new, goal_list(goals), go),
        href=f"#/visit/{number}",
        data_visit=number,
    )
    return tag("li.passed" if bits else "li#next-visit", card)


def _looks(profile: Profile, part: str, envelopes: int) -> Content:
    def one(name: str, needed: int) -> Html:
        locked, sample = needed > envelopes, tag(f"span.sample.{part}-{name}", drawn(FACE_DOWN))
        marks = {"name": part, "value": name, "data_choose": part, "id": f"{part}-{name}"}
        box = tag(
            "input", type="radio", checked=name == look(profile, part), disabled=locked, **marks
        )
        words = say("visit.needs", count=needed) if locked else say(f"look.{name}")
        return tag("label", sample, tag("span", box, " ", words))

    return tag(
        "fieldset.looks",
        tag("legend", say(f"look.{part}")),
        map(one, LOOKS[part], LOOKS[part].values()),
    )


def pitch(won: dict[int, int]) -> str:
    """Name the next visit, once there has been one."""
    if not won:
        return say("visit.pitch")
    if max(won) < len(VISITS):
        return say("visit.next_is", place=say(f"visit.{VISITS[max(won)].name}.place"))
    return say("visit.count", count=count_envelopes(won))


def page(profile: Profile) -> Titled:
    won = profile.envelopes()
    count = count_envelopes(won)
    tally = tag("p#tally", envelope(True), tag("b", count), f" / {3 * len(VISITS)}")
    journey = (_visit(profile, number, table, won) for number, table in enumerate(VISITS, 1))
    return Titled(
        say("visit.title"),
        tag("div#journey-head", note(say("visit.about")), tally),
        tag("ol#journey", journey),
        (_looks(profile, part, count) for part in LOOKS),
    )
