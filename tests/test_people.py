import gzip
from unicodedata import normalize

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.formats.packing import pack_face, unpack_face
from game.formats.seating import read_name
from game.match.series import Series
from game.match.table_setup import Draft, Setup
from game.people import ANIMALS, COLOURS, IDS, Person, told_apart
from game.rules.ten import Ten
from game.seats import seated
from game.site.sources import ASSETS, messages
from game.storage import backup
from game.text.names import person_name
from game.text.wording import set_language
from game.ui.markup import games
from tests.markup import read
from tests.tab import Tab

people = st.builds(
    Person,
    st.sampled_from(["", "阿姨", "Mei", "mei"]),
    st.sampled_from(ANIMALS[1:3]),
    st.sampled_from(COLOURS[:2]),
    st.integers(1, IDS[-1]),
)


@given(st.lists(people, max_size=5, unique_by=lambda person: person.id))
def test_five_people_have_five_faces_and_five_names_in_whatever_order_they_come(family):
    shown = told_apart(family)
    assert len({(person.animal, person.colour) for person in shown}) == len(family)
    assert len({person_name(person, shown) for person in shown}) == len(family)
    assert told_apart(family[::-1]) == shown[::-1]


@given(people)
def test_a_face_is_packed_whole(person):
    assert unpack_face(pack_face(person).upper(), person.name) == person


@pytest.mark.parametrize(
    "text", ["\u3164", "\u2800 \uffa0", "\u200d", "\ufe0f", "\u0301", "\u202e"]
)
def test_a_name_that_shows_nothing_is_no_name(text):
    assert read_name(text) == ""


@pytest.mark.parametrize("name", ["Nguyễn Thị Phượng", "김민준 할머니와 할아버지"])
def test_a_name_typed_with_separate_accents_is_the_same_name(name):
    assert read_name(normalize("NFD", name)) == name[:16]


def test_only_a_name_that_runs_from_the_right_is_isolated():
    assert [person_name(Person(name)) for name in ("جدتي", "Bo")] == ["\u2068جدتي\u2069", "Bo"]


@pytest.mark.parametrize(
    ("language", "name"), [("en", "the Pig"), ("zh-Hans", "小猪"), ("zh-Hant", "小豬")]
)
def test_someone_with_no_name_is_never_a_bare_animal(language, name):
    set_language(messages(language))
    assert person_name(Person(animal="pig")) == name


def test_each_animal_is_drawn_within_the_budget():
    drawings = (ASSETS / "art" / "animals.svg").read_bytes()
    assert all(f'id="portrait-{animal}"'.encode() in drawings for animal in ANIMALS)
    assert len(gzip.compress(drawings)) < 15_000


def test_faces_go_round_with_their_people_in_a_series_and_into_the_list():
    tab = Tab()
    family = [Person(), Person("Bo", "tiger"), Person(animal="tiger")]
    tab.commands.deal(Setup(Ten(3), seated(["human"] * 3, family), Series(3)))
    first = [player.person for player in tab.play().players]
    tab.commands.new_game()
    assert [player.person for player in tab.reload().players] == first[1:] + first[:1]
    faces = read(games.describe(tab.match)).all(css_class="portrait")
    assert [(face.one("use")["href"], face["data-colour"]) for face in faces] == [
        ("#portrait-tiger", "red"),
        ("#portrait-tiger", "blue"),
        ("#portrait-rabbit", "red"),
    ]


def test_the_owner_has_their_face_in_any_game_and_after_a_move_to_a_new_phone():
    old = Tab()
    new = Tab(seed=1)
    old.profile.settings.introduce(Person("Mei", "goat"))
    owner = old.profile.identify("tiger")
    backup.merge(new.profile, backup.export(old.profile).encode())
    assert new.profile.settings.person == owner
    assert new.visit("game=ten").players[0].person == Person(animal="goat")
    backup.reset(new.profile)
    assert new.profile.settings.person == Person()


def test_with_two_friends_or_more_the_host_says_who_they_are():
    def unknown(*people):
        kinds = ["human", *["friend"] * (len(people) - 1)]
        return Draft.of(Setup(Ten(len(people)), seated(kinds, people))).unknown_friend()

    assert unknown(Person(), Person()) is None
    assert unknown(Person(), Person("Bo"), Person()) == 2
    assert unknown(Person(), Person("Bo"), Person(animal="ox")) is None
