"""A picture to post: faces on a podium, with names and scores but no card."""

from collections.abc import Sequence
from typing import NamedTuple

from game.cast.characters import characters
from game.match.match import Match
from game.people import Person
from game.seats import people_at
from game.text.html import Attribute, Content, Html, tag
from game.text.names import person_name
from game.text.narration import seat_name
from game.text.pictures import use
from game.text.wording import say

WIDTH = 1080
FLOOR = 1090  # where the podium stands
STEP_HEIGHTS = (330, 260, 200)  # by place
STEP_WIDTH = 310
STEPS_FROM_MIDDLE: dict[int, tuple[float, ...]] = {1: (0,), 2: (-0.5, 0.5), 3: (0, -1, 1)}
ROW_HEIGHT = 104
MOST_SHOWN = 15
CODE_SIZE = 420
# The page's styles don't reach a picture, so it says for itself that everyone is glad.
STYLE = tag("style", ".calm,.sad,.amazed{display:none}")


class Placing(NamedTuple):
    place: int
    name: str
    portrait: str  # an animal or a character
    colour: str
    figure: str

    @classmethod
    def of(cls, person: Person, among: Sequence[Person], place: int, figure: str) -> "Placing":
        return cls(place, person_name(person, among), person.animal, person.colour, figure)


class Podium(NamedTuple):
    caption: str
    placings: list[Placing]  # the best first


def seat_placing(match: Match, seat: int, owner: Person, place: int, figure: str) -> Placing:
    """Return a seat's place on the podium.

    Others will see it, so the player has their name in place of "You".
    """
    people = people_at(match.players)
    if seat not in people:
        return Placing(
            place, seat_name(match, seat), characters(match.players)[seat], "red", figure
        )
    person = people[seat]
    if len(people) == 1:
        person = owner._replace(name=person.name or owner.name).beside([])
    return Placing.of(person, [*people.values()], place, figure)


def picture(title: str, podium: Podium, code: Html | None = None) -> Html:
    """Return the podium as SVG. Colours and the font are named as in the page's styles."""
    top = podium.placings[:3]
    rest = podium.placings[3:MOST_SHOWN]
    foot = FLOOR + 50 + ROW_HEIGHT * ((len(rest) + 1) // 2)
    height = foot + (CODE_SIZE + 70 if code else 120)
    steps = STEPS_FROM_MIDDLE[len(top)]
    frame = {"x": 26, "y": 26, "width": WIDTH - 52, "height": height - 52, "rx": 34}
    drawing = (
        tag("rect", width=WIDTH, height=height, fill="var(--deep-red)"),
        _rays(),
        tag("rect", y=FLOOR, width=WIDTH, height=height - FLOOR, fill="var(--soot)", opacity=0.35),
        tag("rect", fill="none", stroke="var(--gold)", stroke_width=5, **frame),
        (use("lantern", transform=f"translate({x} 28) scale(2.7)") for x in (130, WIDTH - 130)),
        _text(title, WIDTH / 2, 175, size=104, room=660, colour="bright-gold"),
        _text(podium.caption, WIDTH / 2, 255, size=44, room=660),
        (
            _step(placing, WIDTH / 2 + STEP_WIDTH * step)
            for placing, step in zip(top, steps, strict=True)
        ),
        (
            _row(placing, 64 + 500 * (n % 2), FLOOR + 84 + ROW_HEIGHT * (n // 2))
            for n, placing in enumerate(rest)
        ),
        _foot(foot, code),
    )
    sizes: dict[str, Attribute] = {"width": WIDTH, "height": height, "font_family": "var(--serif)"}
    return tag("svg", STYLE, drawing, xmlns="http://www.w3.org/2000/svg", font_weight=700, **sizes)


def _foot(top: float, code: Html | None) -> Content:
    name = say("podium.footer")
    if not code:
        return _text(name, WIDTH / 2, top + 54, size=38, room=900, colour="pale-gold")
    left = WIDTH - 70 - CODE_SIZE
    middle = (left + 40) / 2
    return (
        _text(say("podium.scan"), middle, top + 170, size=64, room=480, colour="bright-gold"),
        _text(say("podium.join"), middle, top + 250, size=64, room=480, colour="bright-gold"),
        _text(name, middle, top + 340, size=38, room=480, colour="pale-gold"),
        tag("svg", code, x=left, y=top, width=CODE_SIZE, height=CODE_SIZE),
    )


def _rays() -> Html:
    rays = (
        tag("path", d="M0 0L-110-1100H110Z", transform=f"rotate({angle})")
        for angle in range(0, 360, 24)
    )
    return tag(
        "g", rays, transform=f"translate({WIDTH / 2} 620)", fill="var(--envelope)", opacity=0.4
    )


def _step(placing: Placing, x: float) -> Content:
    height = STEP_HEIGHTS[min(placing.place, len(STEP_HEIGHTS)) - 1]
    top = FLOOR - height
    first = placing.place == 1
    radius = 140 if first else 112
    left = x - STEP_WIDTH / 2 + 6
    block = "var(--gold)" if first else "var(--ivory)"
    return (
        tag("rect", x=left, y=top, width=STEP_WIDTH - 12, height=height, rx=14, fill=block),
        _face(placing, x, top - radius - 16, radius),
        first and use("crown", transform=f"translate({x} {top - 2 * radius - 4}) scale(3)"),
        _name(placing.name, x, top + 62),
        _text(
            placing.figure,
            x,
            top + height / 2 + 82,
            size=height * 0.36,
            room=260,
            colour="deep-red",
        ),
    )


def _name(name: str, x: float, y: float) -> Content:
    """Return a step's name.

    A long name takes two lines, since it may differ from another only at its end.
    """
    room = STEP_WIDTH - 40
    if _ems(name) <= room / 34:
        return _text(name, x, y, size=50, room=room, colour="soot")
    spaces = [place for place, char in enumerate(name) if char == " "]
    cut = min(spaces, key=lambda place: abs(place - len(name) / 2), default=(len(name) + 1) // 2)
    halves = ((name[:cut], y - 20), (name[cut:], y + 16))
    return [_text(half, x, line, size=32, room=room, colour="soot") for half, line in halves]


def _row(placing: Placing, x: float, y: float) -> Content:
    return (
        _text(str(placing.place), x + 14, y + 12, size=34, room=44, colour="pale-gold"),
        _face(placing, x + 82, y, 38),
        _text(placing.name, x + 132, y + 12, size=36, room=220, anchor="start"),
        _text(
            placing.figure, x + 440, y + 14, size=42, room=96, colour="bright-gold", anchor="end"
        ),
    )


def _face(placing: Placing, x: float, y: float, radius: float) -> Html:
    portrait = use(f"portrait-{placing.portrait}", y=-58, color=f"var(--person-{placing.colour})")
    ring = tag("circle", r=36, fill="none", stroke="var(--gold)", stroke_width=2.4)
    cropped = tag("g", portrait, clip_path="url(#round)")
    return tag("g", cropped, ring, transform=f"translate({x} {y}) scale({radius / 36:.3f})")


def _text(
    words: str,
    x: float,
    y: float,
    size: float,
    room: float,
    colour: str = "cream",
    anchor: str = "middle",
) -> Html:
    fitted = round(min(size, room / _ems(words)))
    return tag(
        "text", str(words), x=x, y=y, font_size=fitted, fill=f"var(--{colour})", text_anchor=anchor
    )


def _ems(words: str) -> float:
    """Estimate a text's width, on the wide side."""
    return max(1, sum(1 if char in "MW" or not char.isascii() else 0.64 for char in words))
