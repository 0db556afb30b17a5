"""The commands and their arguments."""

import argparse
import json
import os
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.cli import arena
from game.formats import record_stream
from game.formats.notation import write_move
from game.formats.record import Record, read_game, read_typed_record
from game.match.progress import Progress
from game.players import coach
from game.players.levels import LEVELS, suggest
from game.puzzles.puzzle import read_puzzle
from game.rules import GAMES
from game.rules.errors import Illegal, Malformed, Refusal
from game.site import sources
from game.site.build import build
from game.site.runtime import SetupError
from game.site.serve import serve
from game.text.messages import Messages


def position(record: Record) -> dict[str, object]:
    state = record.replay()[-1].state
    scores = list(record.game.scores(state))
    return {"scores": scores, "table": " ".join(state.table), "over": state.turn is None}


def advice(level: str, seed: int, record: Record) -> dict[str, object]:
    state = record.replay()[-1].state
    if record.game.blind:
        raise Illegal("error.no_choice", game=record.game.name)
    if state.turn is None:
        raise Illegal("error.over")
    return {
        "move": write_move(suggest(level, record.game, record.game.view(state, state.turn), seed))
    }


def grade(record: Record) -> dict[str, object]:
    game = record.game
    progress = Progress.of(record)
    if not game.flips:
        raise Illegal("error.no_grade", game=game.name)
    by_seat = (coach.judge_moves(game, progress.turns_of(seat)) for seat in range(game.seats))
    return {"dropped": list(map(coach.points_dropped, by_seat))}


def answer_each(file: str, answer: Callable[[Record], dict[str, object]]) -> int:
    say = Messages(sources.messages("en"))
    if file == "-" and sys.stdin is None:
        raise Malformed("error.no_records", file="standard input")
    replies = errors = 0
    with open(sys.stdin.fileno() if file == "-" else file, "rb") as stream:
        for line, index, value in record_stream.items(stream):
            try:
                if isinstance(value, Refusal):
                    raise value
                reply = answer(read_typed_record(value))
            except Refusal as refusal:
                where = say("error.at_line", number=line)
                if index:
                    where += say("error.at_record", number=index)
                reply = {"error": where + say.explain(refusal)}
                errors += 1
            print(json.dumps(reply), flush=True)
            replies += 1
    if not replies and file != "-":  # An empty pipe is a filter that matched nothing.
        raise Malformed("error.no_records", file=file)
    return 1 if errors else 0


def print_puzzles() -> None:
    for puzzle in map(read_puzzle, sources.puzzle_lines()):
        print(json.dumps(puzzle.record.to_data() | {"number": puzzle.number, "goal": puzzle.goal}))


def run_arena(args: argparse.Namespace) -> None:
    rows = [row for row in arena.STANDARD if args.seats in (None, row.seats)]
    if args.game or not rows:
        rows = [arena.Pairing(args.game or "jiezhugan", args.seats, args.against, 200)]
    elif args.against != "hard":
        rows = list(dict.fromkeys(arena.Pairing(*row[:2], args.against, 100) for row in rows))
    for name, seats, against, deals, rules in rows:
        table = {} if seats is None else {"seats": seats}
        game = read_game({"game": name, "rules": args.rule or list(rules)} | table)
        match = arena.Contest(game, arena.chooser(args.level), arena.chooser(against), args.seed)
        deals = args.deals or deals
        name = " ".join((name, *rules))
        title = f"{name}, {game.seats} seats, {args.level} against {against}, {deals} deals"
        print(f"{title}: {arena.report(match, deals)}", flush=True)


def deal_count(text: str) -> int:
    if not (text.strip().isdecimal() and int(text) >= 2):
        raise argparse.ArgumentTypeError(f"'{text}' is not a whole number of deals, 2 or more")
    return int(text)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="redspots", description="Chinese Ten and Jiezhugan.")
    commands = top.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, action: str, run: Callable[[argparse.Namespace], int | None]
    ) -> argparse.ArgumentParser:
        sub = commands.add_parser(name, help=action, description=action)
        sub.set_defaults(run=run)
        return sub

    file_help = "records, a line each, pretty-printed or in a JSON array; - reads standard input"

    sub = command(
        "serve",
        "build if anything changed, and play in the browser",
        lambda args: serve(args.port, not args.no_open),
    )
    sub.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes a free one")
    sub.add_argument("--no-open", action="store_true", help="don't open the browser")

    sub = command("build", "write the static site", lambda args: build(args.out, args.url))
    sub.add_argument("--out", type=Path, required=True, metavar="DIR", help="folder to write")
    sub.add_argument("--url", default="", help="the site's public address, for link previews")

    sub = command(
        "replay",
        "print the position that each record reaches",
        lambda args: answer_each(args.file, position),
    )
    sub.add_argument("file", metavar="FILE", help=file_help)

    sub = command(
        "suggest",
        "print a move for the seat to move in each record",
        lambda args: answer_each(args.file, partial(advice, args.level, args.seed)),
    )
    sub.add_argument("--level", type=str.lower, choices=LEVELS, required=True)
    sub.add_argument("--seed", type=int, default=0, help="same seed and view, same move")
    sub.add_argument("file", metavar="FILE", help=file_help)

    sub = command(
        "grade",
        "print the points that each seat's moves gave up, in each record of Chinese Ten",
        lambda args: answer_each(args.file, grade),
    )
    sub.add_argument("file", metavar="FILE", help=file_help)

    command("puzzles", "print every puzzle, as a record with its goal", lambda _: print_puzzles())

    sub = command("arena", "play levels against each other on mirrored deals", run_arena)
    sub.add_argument(
        "--game",
        type=str.lower,
        choices=[name for name in GAMES if not GAMES[name].blind],
        help="by default, every match in the docs",
    )
    sub.add_argument("--seats", type=int, help="by default, the fewest that the game allows")
    sub.add_argument("--rule", action="append", default=[], help="a house rule; may be repeated")
    sub.add_argument(
        "--level", type=str.lower, choices=LEVELS, default="expert", help="takes each seat in turn"
    )
    sub.add_argument(
        "--against", type=str.lower, choices=[*LEVELS, *arena.OTHER_OPPONENTS], default="hard"
    )
    sub.add_argument("--deals", type=deal_count, metavar="N", help="how many deals to play")
    sub.add_argument("--seed", type=int, default=0, help="picks the deals, and the levels' luck")
    return top


def main(argv: list[str] | None = None) -> int:
    args = parser().parse_args(argv)
    try:
        return args.run(args) or 0
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as after `| head`; keep the final flush quiet too
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except SetupError as error:
        problem = str(error)
    except Refusal as refusal:
        problem = Messages(sources.messages("en")).explain(refusal)
    except OSError as error:
        problem = f"{error.filename}: {error.strerror}" if error.filename else str(error)
    print(f"redspots: {problem}", file=sys.stderr)
    return 1
