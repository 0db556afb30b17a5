import json
import os
import re
import signal
import subprocess
import sys
from functools import partial

import pytest

from game.cli.commands import main
from game.formats.record import numbered
from game.match.progress import Progress
from game.players.levels import LEVELS, suggest
from game.rules.ten import Ten
from tests.helpers import cases

CASE = cases()[0]
LINE = json.dumps(CASE)


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, *command):
        file = tmp_path / "records"
        file.write_bytes(content if isinstance(content, bytes) else content.encode())
        status = main([*(command or ["replay"]), str(file)])
        return status, [json.loads(line) for line in capsys.readouterr().out.splitlines()]

    return run


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("indent", [None, 0, 2])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_replay_reads_files_however_they_were_saved(run, codec, indent, ending):
    text = f"\n{json.dumps(CASE, indent=indent)}\n\n{LINE}".replace("\n", ending)
    assert run(text.encode(codec)) == (0, [CASE["expect"]] * 2)


@pytest.mark.parametrize(
    "bad", [LINE[:40], LINE[:8], "nonsense", "[" * 99, "x" * 3_000_000], ids=range(5)
)
def test_a_bad_line_is_named_and_later_ones_are_answered(run, bad):
    status, (first, error, last) = run(f"{LINE}\n{bad}\n{LINE}\n")
    assert (status, first, last) == (1, CASE["expect"], CASE["expect"])
    assert error["error"].startswith("line 2: ")


@pytest.mark.parametrize("level", LEVELS)
def test_a_suggestion_depends_on_the_seed_and_the_view_alone(run, level):
    for game, mine, table in (("ten", 12, range(24, 28)), ("jiezhugan", 26, ())):
        deck = CASE["deck"].split()
        hidden = [place for place in range(mine, 52) if place not in table]
        other = deck[:mine][::-1] + deck[mine:]
        for place, source in zip(hidden, reversed(hidden), strict=True):
            other[place] = deck[source]
        one, two = (json.dumps({"game": game, "deck": " ".join(d)}) for d in (deck, other))
        _, replies = run(f"{one}\n{LINE}\n{two}", "suggest", "--level", level, "--seed", "7")
        assert replies[0] == replies[2]
        assert replies[0]["move"][:2] in deck[:mine]


def test_a_finished_game_has_nothing_to_suggest(run):
    finished = next(case for case in cases() if case["expect"]["over"])
    error = {"error": "line 1: the game is over"}
    assert run(json.dumps(finished), "suggest", "--level", "hard") == (1, [error])


def test_the_blind_game_has_nothing_to_suggest(run):
    status, (reply,) = run('{"game": "train", "deal": 1}', "suggest", "--level", "easy")
    assert (status, "no choices" in reply["error"]) == (1, True)


def test_standard_input_is_answered_line_by_line():
    command = [sys.executable, "-m", "game", "replay", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as cli:
        for line, key in ((LINE, "scores"), (LINE[:40], "error"), (LINE, "scores")):
            print(line, file=cli.stdin, flush=True)
            assert key in json.loads(cli.stdout.readline())
    assert cli.returncode == 1


@pytest.mark.parametrize("indent", [None, 0, 2])
def test_a_json_array_of_records(run, indent):
    status, (first, error, last) = run(json.dumps([CASE, {"game": "x"}, CASE], indent=indent))
    assert (status, first, last) == (1, CASE["expect"], CASE["expect"])
    assert error["error"].startswith("line 1: record 2: unknown game")


@pytest.mark.parametrize("closed", [False, True])
def test_no_input_gets_one_line(closed, capsys, monkeypatch, tmp_path):
    (tmp_path / "empty").write_text("\n")
    monkeypatch.setattr(sys, "stdin", None)
    assert main(["replay", "-" if closed else str(tmp_path / "empty")]) == 1
    assert re.fullmatch("redspots: there is no record in .+\n", capsys.readouterr().err)


@pytest.mark.parametrize("command", [["replay"], ["suggest", "--level", "hard"]])
def test_an_empty_pipe_is_no_error(command):
    done = subprocess.run(
        [sys.executable, "-m", "game", *command, "-"], input=b"", capture_output=True
    )
    assert (done.returncode, done.stdout, done.stderr) == (0, b"", b"")


def test_the_arena_explains_bad_numbers_and_takes_any_case(capsys):
    assert main(["arena", "--game", "ten", "--seats", "0"]) == 1
    assert "can't have 0 seats" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["arena", "--deals", "x"])
    assert "'x' is not a whole number of deals" in capsys.readouterr().err
    assert main(["arena", "--game=TEN", "--level=HARD", "--against=Easy", "--deals=2"]) == 0


@pytest.mark.skipif(os.name == "nt", reason="Windows has no process groups to signal")
def test_ctrl_c_stops_the_arena_quietly():
    command = [sys.executable, "-m", "game", "arena", "--game", "ten", "--deals", "200"]
    # A shell starts background jobs, as these tests may be, with Ctrl+C ignored.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(
        command, stderr=subprocess.PIPE, start_new_session=True, preexec_fn=listen
    ) as cli:
        cli.stderr.read(1)  # the progress bar
        os.killpg(cli.pid, signal.SIGINT)
        assert b"Traceback" not in cli.stderr.read()
    assert cli.returncode == 130


def test_a_missing_file_gets_one_line(capsys):
    assert main(["replay", "nowhere.jsonl"]) == 1
    assert capsys.readouterr().err == "redspots: nowhere.jsonl: No such file or directory\n"


def test_the_arena_mirrors_its_deals_and_gives_margins(capsys):
    assert main(["arena", "--game", "jiezhugan", "--level", "hard", "--against", "easy"]) == 0
    out, progress = capsys.readouterr()
    assert re.search(r"200 deals: wins 9\d\.\d ± \d\.\d% \(by seat: ", out)
    assert "200/200" in progress
    assert main(["arena", "--game", "ten", "--level", "hard", "--deals", "20"]) == 0
    assert "wins 50.0 ± 0.0%" in capsys.readouterr().out


PRETTY = json.dumps(CASE, indent=0)
ARRAYS = [
    f"[{LINE},\n{LINE}]\n",
    f"[{LINE},\n {LINE}\n]",
    f"[\n{LINE}\n,{LINE}]",
    f"[{PRETTY}, {PRETTY}]",
    f"[{LINE}]\n[{LINE}]",
    f"[{LINE},\n{LINE}]".replace(', "moves"', ',\n  "moves"'),
]


def test_an_array_gives_the_same_through_a_pipe_as_from_a_file(run):
    for text in ARRAYS:
        assert run(text) == (0, [CASE["expect"]] * 2)
    command = [sys.executable, "-m", "game", "replay", "-"]
    text = "\n".join(ARRAYS)
    done = subprocess.run(command, input=text, capture_output=True, text=True, check=True)
    assert list(map(json.loads, done.stdout.splitlines())) == [CASE["expect"]] * 2 * len(ARRAYS)


def test_an_array_that_is_cut_off_between_records_says_so(run):
    status, (first, error) = run(f"[{LINE},\n")
    assert (status, first, "cut off" in error["error"]) == (1, CASE["expect"], True)


def test_a_fields_letter_case_makes_no_difference(run):
    shouted = json.dumps({name.title(): value for name, value in CASE.items()})
    assert run(shouted) == (0, [CASE["expect"]])


@pytest.mark.parametrize(
    ("right", "slip"), [("moves", "move"), ("moves", "mvoes"), ("seats", "Seat"), ("deck", "dek")]
)
def test_a_slip_in_a_missing_fields_name_is_refused(run, right, slip):
    status, (reply,) = run(LINE.replace(f'"{right}"', f'"{slip}"'))
    assert (status, f"did you mean '{right}'" in reply["error"]) == (1, True)
    assert run(json.dumps(CASE | {slip: 1})) == (0, [CASE["expect"]])


def test_a_field_given_twice_in_two_cases_is_refused(run):
    status, (reply,) = run(json.dumps(CASE | {"Moves": []}))
    assert (status, "twice" in reply["error"]) == (1, True)


def test_a_grade_is_by_seat_and_only_for_chinese_ten(run):
    game = Ten(2)
    start = {"game": "ten", "deal": 3}
    progress = Progress.of(numbered(game, 3))
    while (seat := progress.turn()) is not None:
        progress = progress.after(suggest(("easy", "expert")[seat], game, progress.view(seat), 0))
    records = progress.record.to_data(), start, {"game": "jiezhugan", "deal": 3}
    status, (whole, unplayed, other) = run("\n".join(map(json.dumps, records)), "grade")
    assert (whole["dropped"][0] > 10, whole["dropped"][1], unplayed) == (
        True,
        0,
        {"dropped": [0, 0]},
    )
    assert (status, other) == (
        1,
        {"error": "line 3: only ten and ten-solo are graded, not jiezhugan"},
    )
