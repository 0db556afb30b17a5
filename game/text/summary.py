"""The one account of a match, which the table, the result, the lists and shared text all read."""

from dataclasses import dataclass, field
from typing import NamedTuple, assert_never

from game.boards.board import Board
from game.cast.characters import characters
from game.cast.talk import Mood
from game.coaching.lesson import SCRIPTS
from game.match import counting
from game.match.match import Match
from game.match.occasions import ByLink, Casual, Daily, Lesson, PuzzleTry, Visit
from game.match.series import nets
from game.puzzles import words as puzzle_words
from game.puzzles.chapters import chapter_of, next_unsolved
from game.storage.profile import Profile
from game.text import narration
from game.text.actions import Action, TableAction
from game.text.narration import seat_name
from game.text.wording import say
from game.visits import words as visit_words
from game.visits.tables import VISITS, Goal


class Choice(NamedTuple):
    does: str  # This is an action, or an address that begins with `#`.
    key: str  # This is the key of its words.
    arg: str = ""


class Seal(NamedTuple):
    """The figure that a result is stamped with."""

    counts_to: int  # or 0, if it doesn't count up
    figure: str
    label: str  # whose it is, and what


SHARE = Choice(TableAction.SHARE_RESULT, "share.title")
INVITE = Choice(TableAction.INVITE, "invite.button")
LAST_WORDS = {"glad": "won", "sad": "lost"}


@dataclass
class Summary:
    title: str
    figures: list[str]  # These are by seat: its score, or what it made in a finished series.
    verdict: str  # Before the end, it says how far the game has got.
    day: str = ""
    tags: list[str] = field(default_factory=list)
    status: str = ""  # This says whom a game by link is waiting for.
    urgent: bool = False  # It is waiting for this device.
    opening: str = ""  # Until a person has moved, this says what to do.
    task: str = ""  # A puzzle's task stays on show while it is played.
    goal: int = 0
    aim: Goal | None = None  # a visit's, which takes the place of the game's own targets
    caption: str = ""  # This stays over the table.
    wins: tuple[int, ...] = ()  # These are by seat, from earlier games with the same friends.
    more: list[Choice] = field(default_factory=list)  # The occasion adds these to the More sheet.
    # The rest is for a finished game.
    seal: Seal = Seal(0, "", "")  # noqa: RUF009
    standings: list[str] = field(default_factory=list)  # These are `figures`, for a series so far.
    won: bool = False
    banner: str = ""
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)  # These notes go into shared text too.
    explanation: str = ""
    goals: list[tuple[str, bool]] = field(default_factory=list)  # Each says whether it was met.
    said: str = ""  # This is what the face says.
    face: tuple[str, Mood] = ("bao", "glad")  # This is a character, and how it takes the result.
    main: list[Choice] = field(default_factory=list)  # The first of these is the likeliest.
    others: list[Choice] = field(default_factory=list)


def summarize(match: Match, profile: Profile | None = None) -> Summary:
    """With a profile, a finished game also gets what only its result screen and sharing need."""
    figures = list(map(narration.figure, match.scores))
    progress = say("games.progress", count=len(match.record.moves))
    summary = Summary(say(f"game.{match.game.name}.name"), figures, progress, standings=figures)
    summary.opening = say(f"game.{match.game.name}.opening")
    if isinstance(match.occasion, Visit):
        summary.aim = match.occasion.aim
    profile = profile if match.over else None
    if match.over:
        summary.verdict = narration.verdict(match)
        summary.seal = _score_seal(match, _featured(match, match.progress.outcome.winners))
        summary.won = any(match.progress.outcome.of(seat) == "won" for seat in match.people)
    if profile:
        _ending(summary, match, profile)
    if match.series.length > 1:
        _series(summary, match)
    match match.occasion:
        case Casual(from_link):
            summary.tags += [say("games.from_link")] * from_link
        case Daily(day):
            _daily(summary, match, day, profile)
        case ByLink():
            _by_link(summary, match, match.occasion)
        case Lesson():
            _lesson(summary, match)
        case PuzzleTry():
            _puzzle(summary, match, match.occasion, profile)
        case Visit():
            _visit(summary, match, match.occasion)
        case _:
            assert_never(match.occasion)
    if match.board:
        _board(summary, match, match.board)
    summary.tags += [say("games.practice")] * match.credit.practice
    if profile:
        summary.face = name, mood = _face(match, summary.won)
        playing = name in characters(match.players).values() and bool(match.people)
        to_the_winner = mood == "glad" or bool({*_winners(match)} & {*match.people})
        if playing and mood in LAST_WORDS and to_the_winner and profile.settings["talk"] == "on":
            summary.said = say(f"talk.{name}.{LAST_WORDS[mood]}")
    return summary


def _featured(match: Match, winners: tuple[int, ...]) -> int:
    alone = len(match.people) == 1 and match.seat_known
    return match.first_person if alone or not winners else winners[0]


def _winners(match: Match) -> list[int]:
    """Return who won the series once it is settled, and until then the game."""
    if match.settled:
        return match.series_so_far.champions(match.game)
    return list(match.progress.outcome.winners)


def _score_seal(match: Match, seat: int) -> Seal:
    score = match.scores[seat]
    return Seal(score, narration.figure(score), _whose(match, seat, "result.yours"))


def _whose(match: Match, seat: int, own_key: str) -> str:
    own = match.people == [seat] and match.seat_known
    return say(own_key) if own else seat_name(match, seat)


def _face(match: Match, won: bool) -> tuple[str, Mood]:
    """An opponent takes the result for itself. Where there is none, someone looks on."""
    cast, outcome = characters(match.players), match.progress.outcome
    if match.allows.guide or match.allows.open_cards:
        return "lin", "glad" if won or match.allows.guide else "calm"
    if match.game.seats == 1:
        return "thief", "sad" if outcome.winners else "glad"
    if not cast:
        return "bao", "glad" if won else "amazed"
    ranked = _winners(match)
    rival = max(cast, key=lambda seat: (seat in ranked, match.scores[seat]))
    return cast[rival], "sad" if rival not in ranked else "amazed" if len(ranked) > 1 else "glad"


def _ending(summary: Summary, match: Match, profile: Profile) -> None:
    game, score, notes = match.game, match.scores[0], summary.notes
    if (reason := match.progress.outcome.reason) in ("last_one_in", "limit", "repeated"):
        notes.append(say(f"result.{reason}"))
    goals = {} if summary.aim else game.goals()
    if target := goals.get("target"):
        told = [f"{say('counter.target')} {target}"]
        for seat in match.people:  # People who made the target are told so, whoever won.
            if (over := match.scores[seat] - target) >= 0:
                key = "result.beat_target" if over else "result.met_target"
                told.append(say(key, who=seat_name(match, seat), count=over))
        notes.append(" · ".join(told))
    elif goals:
        told = [say(f"goal.{name}") for name, goal in goals.items() if goal <= score][-1:]
        ahead = (
            (say(f"goal.{name}"), goal - score) for name, goal in goals.items() if goal > score
        )
        told += [say("result.short_of", goal=name, count=short) for name, short in ahead][:1]
        notes.append(" · ".join(told))
    if match.credit.practice:
        summary.remarks = [say("result.practice")]
    elif match.credit.assisted:
        summary.remarks = [narration.assisted(match)]
    may_be_best = game.seats == 1 and match.allows.saving and counting.may_be_best(match)
    if may_be_best and 0 < score == profile.total(game.name).best:
        summary.banner = say("result.best")

    again = "result.new_series" if match.series.length > 1 else "result.again"
    summary.main = [Choice(TableAction.PLAY_AGAIN, again if match.settled else "result.next")]
    summary.main += [Choice(TableAction.ANOTHER_ROUND, "ledger.more")] * match.may_extend
    summary.main += [Choice(TableAction.ASK_STOP, "ledger.stop")] * match.may_stop
    if (original := profile.games.get(match.credit.copy_of)) and not original.settled:
        summary.others.append(Choice(Action.RESUME, "more.original", original.id))
    summary.others += [INVITE if match.may_invite else SHARE] * match.allows.replays
    summary.others += [Choice(TableAction.REVIEW, "review.title")] * (not game.blind)
    summary.others.append(Choice(TableAction.ALL_CARDS, "result.deal"))


def _series(summary: Summary, match: Match) -> None:
    series, game, number = match.series_so_far, match.game, len(match.series.scores) + 1
    standings = series.standings(game)
    summary.standings = [f"★{standing.wins:g}" for standing in standings]
    if series.by_ledger:
        points = [standing.points for standing in standings]
        summary.standings = [narration.signed(net, game.seats) for net in nets(points)]
    if not match.settled:
        summary.tags.append(say("games.series", number=number, count=series.length))
        summary.notes.insert(0, say("series.game", number=number, count=series.length))
        return
    summary.figures, champions = summary.standings, tuple(series.champions(game))
    summary.tags.append(say("games.whole_series", count=series.length))
    summary.notes.insert(0, say("series.last_game") + summary.verdict)
    summary.verdict = narration.announce_winners(match, champions, "champion")
    seat, deciding = (
        _featured(match, champions),
        "result.net" if series.by_ledger else "result.wins",
    )
    summary.seal = Seal(0, summary.standings[seat], _whose(match, seat, deciding))
    summary.won = bool({*champions} & {*match.people})


def _lead_with_invite(summary: Summary, key: str) -> None:
    """Playing again makes way, since the deal is one that others play too."""
    if INVITE in summary.others:
        summary.others.remove(INVITE)
        summary.others.insert(0, summary.main[0])
    summary.main[:1] = [INVITE._replace(key=key)]


def _daily(summary: Summary, match: Match, day: str, profile: Profile | None) -> None:
    summary.title, summary.day = say("daily.name"), day
    summary.more.append(calendar := Choice(Action.CALENDAR, "daily.calendar"))
    if not profile:
        return
    daily, now = profile.daily_scores(), profile.now()
    if day in daily.scores:
        if match.credit.practice:
            summary.notes.append(say("daily.counted", count=daily.scores[day]))
        streak = say("daily.streak", count=daily.streak_on(day))
        summary.remarks.insert(0, say("daily.late") if day in daily.late else streak)
    _lead_with_invite(summary, "invite.button")
    summary.main.append(
        calendar if daily.due(now) in daily.scores else Choice("#/daily", "daily.today")
    )


def _lesson(summary: Summary, match: Match) -> None:
    summary.notes, summary.remarks = [say("lesson.done")], []
    summary.main = [Choice(TableAction.PLAY_AGAIN, "lesson.play")]
    rest = (name for name in SCRIPTS if name != match.game.name)
    summary.others = [Choice(f"#/learn/{name}", f"lesson.learn_{name}") for name in rest]


def _by_link(summary: Summary, match: Match, occasion: ByLink) -> None:
    summary.wins, summary.urgent = occasion.wins, match.unsent or match.turn in match.people
    if summary.urgent or not match.over:
        key = "friend.yours" if summary.urgent else "friend.theirs"
        summary.status = say("friend.to_send" if match.unsent else key)
    summary.caption = narration.took_back(match, occasion.take_backs)
    summary.more.append(Choice(TableAction.SEAT, "friend.change_seat"))
    if match.over:
        wins = enumerate(occasion.wins_after(match.progress))
        tally = " : ".join(f"{seat_name(match, seat)} {count}" for seat, count in wins)
        summary.notes.insert(0, say("friend.tally", tally=tally))
        summary.notes += filter(None, [summary.caption])
        summary.won, summary.remarks = summary.won and match.seat_known, []
        send = Choice(TableAction.SEND, "friend.send_last" if match.unsent else "friend.send_again")
        rematch = [Choice(TableAction.PLAY_AGAIN, "friend.rematch")]
        summary.main = [*rematch * (match.seat_known and not match.unsent), send]
        copy = Choice(Action.COPY, "share.copy", TableAction.SEND)
        summary.others[:0] = copy, Choice(TableAction.QR_CODE, "friend.qr")


def _visit(summary: Summary, match: Match, visit: Visit) -> None:
    table, journey = visit.table, Choice("#/visits", "visit.all")
    summary.title = say(f"visit.{table.name}.place")
    summary.caption = say("visit.aim", goal=visit_words.goal_words(table, visit.aim))
    summary.opening = say(f"visit.{table.name}.new")
    summary.tags.append(say("visit.title"))
    summary.more.append(journey)
    if not match.settled:
        if match.over and summary.notes:
            so_far = visit_words.standing(match, visit.aim, len(match.record.moves))
            summary.notes[0] += f" · {so_far}"
        return
    met = table.envelopes(match.finish, visit.held)
    held, new = met | visit.held, met & ~visit.held
    goals = enumerate(visit_words.goals(table))
    summary.goals = [(words, bool(held >> place & 1)) for place, words in goals]
    summary.notes.insert(0, summary.verdict)
    summary.won, summary.remarks = bool(met), []
    if new:
        summary.verdict = say("visit.passed", count=new.bit_count())
    else:
        summary.verdict = say("visit.passed_again" if met else "visit.missed")
    if table.games > 1:
        total = match.series_so_far.standings(match.game)[match.first_person].points
        summary.seal = Seal(total, narration.figure(total), say("result.total"))
    summary.main = [Choice(TableAction.PLAY_AGAIN, "visit.again"), journey]
    if held and visit.number < len(VISITS):
        onward = Choice(f"#/visit/{visit.number + 1}", "visit.next")
        summary.main.insert(0 if met else 1, onward)


def _puzzle(summary: Summary, match: Match, occasion: PuzzleTry, profile: Profile | None) -> None:
    puzzle, solution = occasion.puzzle, Choice(TableAction.SOLUTION, "puzzle.solution")
    summary.title = say("puzzle.name", number=puzzle.number) if puzzle.number else say("puzzle.own")
    summary.caption = say(f"chapter.{chapter_of(puzzle.number)}.name") if puzzle.number else ""
    summary.goal, summary.more = puzzle.goal * match.game.flips, [solution]
    summary.task = say(f"puzzle.goal_{match.game.unit}", count=puzzle.goal)
    if not profile:
        return
    reached, summary.won = puzzle.reached_by(match.progress), occasion.solved(match.progress)
    summary.notes = [say("puzzle.aimed", count=summary.goal) if summary.goal else summary.verdict]
    summary.remarks = []
    key = "puzzle.solved" if summary.won else "puzzle.solution" if reached else "puzzle.failed"
    summary.verdict, retry = say(key), Choice(TableAction.REPLAY, "puzzle.retry")
    onward = Choice(f"#/puzzle/{next_unsolved(profile.solved(), puzzle.number)}", "puzzle.next")
    summary.main = [onward, retry] if summary.won else [retry, onward if reached else solution]
    summary.others = [onward] * (not reached) + [Choice("#/puzzles", "puzzle.all")]
    summary.explanation = (
        puzzle_words.explanation(puzzle) if reached else puzzle_words.failure(match)
    )


def _board(summary: Summary, match: Match, board: Board) -> None:
    """Until the player has finished, only names are told."""
    summary.tags.append(say("invite.tag"))
    if not match.over:
        who, *rest = dict.fromkeys(sorted(map(narration.entry_name, board.entries)))
        summary.caption = say(
            "invite.with_others" if rest else "invite.with", who=who, count=len(rest)
        )
        summary.more += [Choice(TableAction.ASK_CLAIM, "invite.played")] * (not match.decisions())
        return
    (own, lines), seat = match.standings(), match.first_person
    if others := [line for line in lines if line != own]:
        lead, who = own.scores[seat] - others[0].scores[seat], narration.entry_name(others[0])
        key = "invite.won" if lead > 0 else "invite.lost" if lead else "invite.level"
        summary.notes.insert(0, summary.verdict)
        summary.verdict, summary.won = say(key, who=who, count=abs(lead)), lead > 0
        summary.seal = _score_seal(match, seat)
    _lead_with_invite(summary, "invite.send_back" if others else "invite.button")
    if match.credit.claimed:
        summary.remarks.append(say("invite.claimed"))
        summary.main.insert(1, Choice(TableAction.REPLAY, "invite.play_own"))
