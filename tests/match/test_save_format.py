import pytest

from game.match.save_format import write_match
from game.rules.errors import Refusal
from tests.tab import Tab, read_match


def saved(kind):
    tab = Tab()
    if kind == "series":
        tab.start("game=ten&series=3")
        tab.commands.new_game()
    else:
        tab.visit("game=ten&players=human,friend")
    return write_match(tab.play(1))


SAVED = {kind: saved(kind) for kind in ("series", "friend")}
(FIRST,) = SAVED["series"]["earlier"]
OTHER_GAME = Tab().start("game=jiezhugan").record.to_data()


@pytest.mark.parametrize(
    ("kind", "name", "value"),
    [
        *(("series", "id", id) for id in ("a b", "梅", "a" * 41)),
        ("series", "next_level", "human"),
        ("series", "undone", SAVED["series"]["moves"]),
        ("series", "names", [""]),
        *(("series", "numbers", numbers) for numbers in ([1], [1, 3])),
        *(("series", "series_scores", scores) for scores in ([[1]], [[1, 2]] * 3, [])),
        *(("series", "origin", origin) for origin in ("friend", "lesson")),
        *(("series", "earlier", [game]) for game in (OTHER_GAME, FIRST | {"moves": []})),
        ("friend", "origin", "dealt"),
        *(("friend", "sent", sent) for sent in (-2, 2)),
        *(("friend", "wins", wins) for wins in ([1], [0, -1])),
    ],
)
def test_a_field_that_contradicts_the_rest_is_refused(kind, name, value):
    read_match(SAVED[kind])
    with pytest.raises(Refusal):
        read_match(SAVED[kind] | {name: value})
