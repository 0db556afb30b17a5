"""The one account of a match, which the table, the result, the lists and shared text all read."""

from dataclasses import dataclass, field
from typing import NamedTuple

from game.cast.characters import characters
from game.cast.talk import Mood
from game.match import counting
from game.match.casual import Casual
from game.match.match import Match
from game.match.series import nets
from game.people import Person
from game.rules.game import Game
from game.rules.ten import BLACK_ACES, PEEK
from game.seats import Edge, people_at
from game.storage.profile import Profile
from game.text import narration
from game.text.actions import Action, TableAction
from game.text.html import Content
from game.text.narration import seat_name
from game.text.podium import Podium, seat_placing
from game.text.wording import say


class Choice(NamedTuple):
    does: str  # an action, or an address that begins with `#`
    key: str  # the key of its words
    arg: str = ""


class Seal(NamedTuple):
    """The figure that a result is stamped with."""

    counts_to: int  # or 0, if it doesn't count up
    figure: str
    label: str  # whose it is, and what


SHARE = Choice(TableAction.SHARE_DEAL, "share.title")
INVITE = Choice(TableAction.INVITE, "invite.button")


@dataclass
class Summary:
    title: str
    figures: list[str]  # by seat: its score, or what it made in a finished series
    verdict: str  # before the end, how far the game has got
    day: str = ""
    tags: list[str] = field(default_factory=list)
    status: str = ""  # whom it is waiting for
    urgent: bool = False  # it is waiting for this device
    opening: str = ""  # what to do, until a person has moved
    task: str = ""  # stays on show while the game is played
    goal: int = 0  # a score, shown in place of the usual counters
    caption: str = ""  # stays over the table
    wins: tuple[int, ...] = ()  # by seat, from the same people's earlier games
    more: list[Choice] = field(default_factory=list)  # for the More sheet
    tools: list[Choice] = field(default_factory=list)  # for the bar, in place of Undo and New
    # For a finished game:
    seal: Seal = Seal(0, "", "")  # noqa: RUF009
    standings: list[str] = field(default_factory=list)  # `figures`, for a series so far
    won: bool = False
    banner: str = ""
    notes: list[str] = field(default_factory=list)
    shared_notes: list[str] = field(default_factory=list)  # these go into shared text too
    explanation: str = ""
    goals: list[tuple[str, bool]] = field(default_factory=list)  # each with whether it is won
    story: Content = None  # in place of the standings and the best moment
    story_note: Content = None  # beside them
    leader: Person | None = None  # whose face takes the place of a character's
    podium: Podium | None = None  # for a picture to post
    said: str = ""  # by the face
    face: tuple[str, Mood] | None = None  # a character, and how it takes the result
    main: list[Choice] = field(default_factory=list)  # the likeliest first
    others: list[Choice] = field(default_factory=list)

    def lead_with_invite(self, key: str) -> None:
        """Playing again makes way, since the deal is one that others play too."""
        if INVITE in self.others:
            self.others.remove(INVITE)
            self.others.insert(0, self.main[0])
        self.main[:1] = [INVITE._replace(key=key)]


def summarize(match: Match, profile: Profile | None = None) -> Summary:
    """With a profile, a finished game also gets what only its result screen and sharing need."""
    figures = list(map(narration.figure, match.scores))
    summary = Summary(
        title=say(f"game.{match.game.name}.name"),
        figures=figures,
        verdict=say("games.progress", count=len(match.record.moves)),
        opening=_opening(match.game),
        standings=figures,
    )
    profile = profile if match.over else None
    if match.over:
        summary.verdict = narration.verdict(match)
        summary.seal = score_seal(match, _featured(match, match.progress.outcome.winners))
        summary.won = any(match.progress.outcome.of(seat) == "won" for seat in match.people)
    if profile:
        _add_notes(summary, match, profile)
        _add_choices(summary, match, profile)
    if match.over and match.game.blind:
        _add_for_children(summary, match, profile)
    if match.series.length > 1:
        _add_series(summary, match)
        if profile and match.settled and match.allows.sharing:
            summary.podium = _series_podium(summary, match, profile)
    if match.is_shared and not match.game.blind:
        is_later = match.series.scores or match.credit.copy_of
        summary.opening = say("shared.check_sign" if is_later else "shared.opening")
        if match.players[-1].edge == Edge.FACE_UP and PEEK.value(match.game.rules):
            summary.caption = say("shared.no_peek_face_up")
        if match.people:
            summary.more.append(Choice(TableAction.HAND_CODE, "shared.hands"))
    if match.occasion == Casual(from_link=True):
        summary.tags.append(say("games.from_link"))
    match.occasion.describe(summary, match, profile)
    if match.credit.practice:
        summary.tags.append(say("games.practice"))
    if summary.podium:
        summary.others.insert(0, Choice(TableAction.PICTURE, "podium.title"))
    if profile and not (summary.face or summary.leader):
        _add_face(summary, match, profile)
    return summary


def _opening(game: Game) -> str:
    """Black aces that score would otherwise be a surprise in someone's first game."""
    aces = tuple(ace for ace, _ in BLACK_ACES if game.flips and game.worth((ace,)))
    if aces and game.seats > 1:
        return say("game.ten.opening_with_aces", cards=aces)
    return say(f"game.{game.name}.opening")


def may_invite(match: Match) -> bool:
    """Whether others can play this deal from the same seat, to compare games."""
    alone = len(match.people) == 1 and not match.friends
    shared = match.allows.saving and match.allows.sharing and not match.game.blind
    return match.over and alone and shared


def _featured(match: Match, winners: tuple[int, ...]) -> int:
    return match.first_person if len(match.people) == 1 or not winners else winners[0]


def _last_word(match: Match, name: str, mood: Mood) -> str:
    if name not in characters(match.players).values() or not match.people:
        return ""
    if mood == "glad":
        return say(f"talk.{name}.won")
    beaten_by_the_player = mood == "sad" and {*_winners(match)} & {*match.people}
    return say(f"talk.{name}.lost") if beaten_by_the_player else ""


def _winners(match: Match) -> list[int]:
    """Return who won the series once it is settled, and until then the game."""
    if match.settled:
        return match.series_so_far.champions(match.game)
    return list(match.progress.outcome.winners)


def score_seal(match: Match, seat: int) -> Seal:
    score = match.scores[seat]
    return Seal(score, narration.figure(score), _whose(match, seat, "result.yours"))


def _whose(match: Match, seat: int, own_key: str) -> str:
    return say(own_key) if match.people == [seat] else seat_name(match, seat)


def _add_face(summary: Summary, match: Match, profile: Profile) -> None:
    """Where several people play, the verdict shows the one who won. Otherwise it is a character."""
    winners, people = _winners(match), people_at(match.players)
    if len(winners) == 1 and len(people) > 1 and winners[0] in people:
        summary.leader = people[winners[0]]
        return
    summary.face = _face(match, summary.won)
    if profile.settings["talk"] == "on":
        summary.said = _last_word(match, *summary.face)


def _face(match: Match, won: bool) -> tuple[str, Mood]:
    """An opponent takes the result for itself. Where there is none, someone looks on."""
    cast, outcome = characters(match.players), match.progress.outcome
    if match.game.seats == 1:
        return "thief", "sad" if outcome.winners else "glad"
    if not cast:
        return "bao", "glad" if won else "amazed"
    ranked = _winners(match)
    rival = max(cast, key=lambda seat: (seat in ranked, match.scores[seat]))
    return cast[rival], "sad" if rival not in ranked else "amazed" if len(ranked) > 1 else "glad"


def _add_for_children(summary: Summary, match: Match, profile: Profile | None) -> None:
    """The winner is known by their face, and nobody crows over a child."""
    (winner, *level), people = match.progress.outcome.winners, people_at(match.players)
    if level:
        return
    if winner in people and people[winner].animal:
        summary.leader = people[winner]
    elif winner in people:
        summary.face = "bao", "glad"  # The kitten cheers in her place.
    elif match.people:
        summary.verdict = say("verdict.kind", who=seat_name(match, winner))
        summary.face = characters(match.players)[winner], "glad"
        summary.said = say("talk.kind") if profile and profile.settings["talk"] == "on" else ""


def _add_notes(summary: Summary, match: Match, profile: Profile) -> None:
    game, score = match.game, match.scores[0]
    if (reason := match.progress.outcome.reason) in ("last_one_in", "limit", "repeated"):
        summary.notes.append(say(f"result.{reason}"))
    goals = {} if match.occasion.aim(match, len(match.record.moves)) else game.goals()
    if "target" in goals:
        summary.notes.append(_against_target(match, goals["target"]))
    elif goals:
        summary.notes.append(_against_grades(score, goals))
    if match.credit.practice:
        summary.shared_notes = [say("result.practice")]
    elif match.credit.assisted:
        summary.shared_notes = [narration.assisted(match)]
    may_be_best = game.seats == 1 and match.allows.saving and counting.may_be_best(match)
    if may_be_best and 0 < score == profile.total(game.name).best:
        summary.banner = say("result.best")


def _against_target(match: Match, target: int) -> str:
    """People who made the target are told so, whoever won."""
    told = [f"{say('counter.target')} {target}"]
    for seat in match.people:
        if (over := match.scores[seat] - target) >= 0:
            key = "result.beat_target" if over else "result.met_target"
            told.append(say(key, who=seat_name(match, seat), count=over))
    return " · ".join(told)


def _against_grades(score: int, grades: dict[str, int]) -> str:
    """Name the best grade reached, and the next."""
    reached = [say(f"goal.{name}") for name, least in grades.items() if least <= score]
    ahead = [
        say("result.short_of", goal=say(f"goal.{name}"), count=least - score)
        for name, least in grades.items()
        if least > score
    ]
    return " · ".join(reached[-1:] + ahead[:1])


def _add_choices(summary: Summary, match: Match, profile: Profile) -> None:
    again = "result.new_series" if match.series.length > 1 else "result.again"
    summary.main = [Choice(TableAction.PLAY_AGAIN, again if match.settled else "result.next")]
    if match.may_extend:
        summary.main.append(Choice(TableAction.ANOTHER_ROUND, "ledger.more"))
    if match.may_stop:
        summary.main.append(Choice(TableAction.ASK_STOP, "ledger.stop"))
    if (original := profile.games.get(match.credit.copy_of)) and not original.settled:
        summary.others.append(Choice(Action.RESUME, "more.original", original.id))
    if match.allows.sharing:
        summary.others.append(INVITE if may_invite(match) else SHARE)
    if not match.game.blind:
        summary.others.append(Choice(TableAction.REVIEW, "review.title"))
    summary.others.append(Choice(TableAction.ALL_CARDS, "result.deal"))


def _add_series(summary: Summary, match: Match) -> None:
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


def _series_podium(summary: Summary, match: Match, profile: Profile) -> Podium:
    places, owner = match.series_so_far.places(match.game), profile.settings.person
    placings = (
        seat_placing(match, seat, owner, place, summary.standings[seat])
        for seat, place in enumerate(places)
    )
    return Podium(say("games.whole_series", count=match.series.length), sorted(placings))
