import ast
import re
from string import Formatter

import pytest

from game.cast.characters import CAST
from game.cast.talk import MOODS
from game.coaching import tip
from game.coaching.first_steps import STAGES
from game.coaching.lesson import FIRST, LESSONS
from game.people import ANIMALS, COLOURS
from game.puzzles.chapters import CHAPTERS
from game.results import rank
from game.results.result import COUNTED_UNDER
from game.rules import GAMES
from game.rules.cards import RANKS, SUITS
from game.rules.options import Number
from game.rules.ten import ACES
from game.shared_table.markup import SHAPES
from game.site.sources import ASSETS, PACKAGE, ROOT, files_in, messages, read
from game.storage.settings import CHOICES, LANGUAGES, PAGE_CHOICES
from game.text.actions import ACTIONS
from game.visits.looks import LOOKS
from game.visits.tables import VISITS, Measure

ENGLISH = messages("en")
FILES = [
    ROOT / "index.html",
    ASSETS / "rules/page.html",
    *ASSETS.rglob("*.js"),
    *PACKAGE.rglob("*.py"),
]
SOURCE = "\n".join(map(read, FILES))
GROUPS = "|".join({key.split(".")[0] for key in ENGLISH if "." in key})
UNLISTED = (
    "level",
    "has_sent",
    "has_learned",
    "animal",
    "given_animal",
    "back",
    "cloth",
)  # settings that are not on their sheet
OPTIONS = [option for kind in GAMES.values() for option in kind.options]

# Keys that the code puts together from a name, and the names that it can use.
BUILT = {
    "rank.{}": RANKS,
    "stalled.{}": ["download", "python", "game"],
    "suit.{}": SUITS,
    "level.{}": COUNTED_UNDER,
    "option.{}": [option.name for option in OPTIONS],
    "option.{}_about": [option.name for option in OPTIONS],
    "option.{}_value": ["turns", "red-fives"],
    "option.aces_{}": ACES.allowed,
    "preset.{}": [name for kind in GAMES.values() for name in kind.presets],
    "lesson.{}": ["ten", "face", "idle", "match", "lay"],
    "lesson.learn_{}": [name for name in LESSONS if name != FIRST],
    "read.choice_{}": ["points", "cards"],
    "setup.by_{}": ["wins", "ledger"],
    "option.{}_none": [option.name for option in OPTIONS if isinstance(option, Number)],
    "result.{}": ["last_one_in", "limit", "repeated"],
    "choice.{}": [
        *PAGE_CHOICES["theme"],
        *CHOICES["speed"],
        *CHOICES["sort"],
    ],
    "settings.{}": [*PAGE_CHOICES, *(name for name in CHOICES if name not in UNLISTED)],
    "counter.{}": [
        *re.findall(r'Counter\("(\w+)"', SOURCE),
        "played",
        "lost",
        "drawn",
        "mean",
        "streak",
        "longest",
    ],
    "review.{}": ["about_points", "about_cards", "graph_points", "graph_cards"],
    "games.{}": ["unfinished", "finished"],
    "example.{}": ["table", "play", "flip", "left"],
    "puzzle.goal_{}": ["points", "cards"],
    "stats.added_{}": ["results", "games", "puzzles"],
    "cast.{}": CAST,
    "shape.{}": SHAPES,
    "hint.{}": [
        *("richer", "takes", "clears", "first", "first_safe", "prepares", "keeps", "waits"),
        *("yours", "safe", "cheaper", "feeds_less", "fewer", "sets_up", "collects"),
        *("collects_more", "grows", "estimate", "estimate_target", "close"),
    ],
    "first.{}": [stage.idea for stage in STAGES],
    "look.new_{}": LOOKS,
    "animal.{}": ANIMALS,
    "colour.{}": COLOURS[1:],
    **{f"grade.{play}_{{}}": ["lucky", "even", "unlucky"] for play in ("well", "fair", "loose")},
    "ladder.{}": [other_rank.name for other_rank in rank.RANKS],
    **{f"chapter.{{}}.{part}": CHAPTERS for part in ("name", "teaches")},
    **{f"talk.{name}.{{}}": [*MOODS, "won", "lost", "greeting", "gift", "praise"] for name in CAST},
    "talk.thief.{}": ["greeting"],
    "visit.gift_{}": ["envelope", "sweet"],
    **{f"visit.{{}}.{part}": [table.name for table in VISITS] for part in ("place", "new")},
    "visit.goal_{}": Measure,
    "visit.so_far_{}": Measure,
    "look.{}": [*LOOKS, *LOOKS["back"], *LOOKS["cloth"]],
    "tip.{}": [*tip.CHAPTERS, *tip.ROW_CHAPTERS],
    "puzzle.missed_{}": ["points", "cards"],
    "goal.{}": ["good", "excellent"],
    "unit.{}": ["points", "cards"],
    "read.takes_{}": ["points", "cards"],
    "rise.{}": ["captured", "chained", "stolen", "awarded"],
    "turn.{}": [
        "played",
        "flipped",
        "chained",
        "awarded",
        "cards.played_captured",
        "blind.played_captured",
    ],
    "turn.points.{}": ["played_captured", "flipped_captured", "flipped_stolen"],
    "verdict.{}": ["good", "excellent", "short", "yours", "theirs", "shared"],
    "champion.{}": ["yours", "theirs", "shared"],
    "error.type.{}": ["number", "text", "list", "object", "flag"],
    **{f"game.{{}}.{part}": GAMES for part in ("name", "pitch", "opening", "aim", "table", "hand")},
}


def facts(message):
    """Chinese gives a chance as a percentage."""
    message = message.replace("{percent}", "{count}{of}")
    return {name for _, name, _, _ in Formatter().parse(message) if name}


def plain(words):
    return {key: message for key, message in words.items() if not key.endswith("_one")}


def test_no_message_is_missing_or_unused():
    named = set(re.findall(rf"""["']((?:{GROUPS})\.[\w.]+)["']""", SOURCE))
    actions = set(ACTIONS)
    files = {name for name in named if name.endswith((".zip", ".xz", ".py"))}
    built = {pattern.format(name) for pattern, names in BUILT.items() for name in names}
    used = (named - files - (actions - set(ENGLISH))) | built | {"card", "comma", "space"}
    assert used == set(plain(ENGLISH))


@pytest.mark.parametrize("language", [*LANGUAGES][1:])
def test_each_language_says_everything_with_the_same_facts(language):
    words = messages(language)
    assert {k: facts(v) for k, v in plain(words).items()} == {
        k: facts(v) for k, v in plain(ENGLISH).items()
    }
    assert not [
        key for key in words if words[key] == ENGLISH[key] and re.search("[a-z]{3} ", words[key])
    ]


def test_a_message_is_given_every_fact_that_it_names():
    english = messages("en")
    checked = 0
    for path in files_in(PACKAGE, ".py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            match node:
                case ast.Call(ast.Name("say"), [ast.Constant(key)], keywords):
                    given = {keyword.arg for keyword in keywords}
                    named = set(re.findall(r"\{(\w+)", english[key]))
                    assert None in given or named <= given, (path.name, key)
                    checked += 1
    assert checked > 100
