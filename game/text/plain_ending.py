"""The result of an ordinary game or series. A mode starts from this."""

from game.cast.characters import characters
from game.match import counting
from game.match.match import Match
from game.match.mode import Casual
from game.match.series import nets
from game.people import Person
from game.seats import people_at
from game.storage.profile import Profile
from game.text import narration
from game.text.actions import Action, TableAction
from game.text.narration import seat_name
from game.text.podium import Podium, seat_placing
from game.text.views import INVITE, Character, Choice, Ending, Seal
from game.text.wording import say


def plain_ending(match: Match, profile: Profile) -> Ending:
    return Ending(
        verdict=verdict(match),
        seal=_seal(match),
        won=_has_won(match),
        face=_face(match),
        main=_main_choices(match),
        others=_other_choices(match, profile),
        standings=standings(match),
        banner=say("result.best") if _is_best(match, profile) else "",
        notes=(*series_notes(match), *_game_notes(match)),
        shared_notes=_shared_notes(match),
        podium=_series_podium(match, profile),
    )


def verdict(match: Match) -> str:
    """Return who won the series once it is settled, and until then the game."""
    if _is_whole_series(match):
        return narration.announce_winners(match, tuple(winning_seats(match)), "champion")
    if (computer := _beat_a_child(match)) is not None:
        return say("verdict.kind", who=seat_name(match, computer))
    return narration.verdict(match)


def standings(match: Match) -> tuple[str, ...]:
    """Return each seat's score, or in a series the figure that decides it."""
    series = match.series_so_far
    game = match.game
    if series.length == 1:
        return tuple(map(narration.figure, match.scores))
    if series.by_ledger:
        points = [standing.points for standing in series.standings(game)]
        return tuple(narration.signed(net, game.seats) for net in nets(points))
    return tuple(f"★{standing.wins:g}" for standing in series.standings(game))


def series_notes(match: Match) -> tuple[str, ...]:
    if _is_whole_series(match):
        return (say("series.last_game") + narration.verdict(match),)
    if match.series.length > 1:
        return (say("series.game", number=len(match.series.scores) + 1, count=match.series.length),)
    return ()


def against_target(match: Match) -> str:
    """Return the target, if the game has one, and the people who made it, whoever won."""
    if not (target := match.game.goals().get("target")):
        return ""
    told = [f"{say('counter.target')} {target}"]
    for seat in match.people:
        if (over := match.scores[seat] - target) >= 0:
            key = "result.beat_target" if over else "result.met_target"
            told.append(say(key, who=seat_name(match, seat), count=over))
    return " · ".join(told)


def may_invite(match: Match) -> bool:
    """Whether others can play this deal from the same seat, to compare games."""
    alone = len(match.people) == 1 and not match.friends
    shared = not match.script and match.allows.sharing and not match.game.blind
    return match.over and alone and shared


def score_seal(match: Match, seat: int) -> Seal:
    score = match.scores[seat]
    return Seal(score, narration.figure(score), _whose(match, seat, "result.yours"), seat)


def _is_whole_series(match: Match) -> bool:
    return match.series.length > 1 and match.settled


def winning_seats(match: Match) -> list[int]:
    """Return who won the series once it is settled, and until then the game."""
    if match.settled:
        return match.series_so_far.champions(match.game)
    return list(match.progress.outcome.winners)


def _has_won(match: Match) -> bool:
    if _is_whole_series(match):
        return any(seat in match.people for seat in winning_seats(match))
    return any(match.progress.outcome.of(seat) == "won" for seat in match.people)


def _beat_a_child(match: Match) -> int | None:
    """Return the computer that won a blind game from a person. Nobody crows over a child."""
    winner, *tied = match.progress.outcome.winners or (0,)
    beaten = match.game.blind and match.people and not tied and match.players[winner].computer
    return winner if beaten else None


def _seal(match: Match) -> Seal:
    winners = winning_seats(match)
    seat = match.first_person if len(match.people) == 1 or not winners else winners[0]
    if not _is_whole_series(match):
        return score_seal(match, seat)
    deciding = "result.net" if match.series.by_ledger else "result.wins"
    return Seal(0, standings(match)[seat], _whose(match, seat, deciding))


def _whose(match: Match, seat: int, own_key: str) -> str:
    return say(own_key) if match.people == [seat] else seat_name(match, seat)


def _face(match: Match) -> Person | Character:
    """Return the person who won, where several play. Otherwise a character takes the result."""
    winners = winning_seats(match)
    people = people_at(match.players)
    cast = characters(match.players)
    winner = people.get(winners[0]) if len(winners) == 1 else None
    if winner and (len(people) > 1 or match.game.blind):
        return winner
    if (computer := _beat_a_child(match)) is not None:
        return Character(cast[computer], "glad", say("talk.kind"))
    if match.game.seats == 1:
        return Character("thief", "sad" if winners else "glad")
    if not cast:  # People have drawn.
        return people[winners[0]]
    rival = max(cast, key=lambda seat: (seat in winners, match.scores[seat]))
    name = cast[rival]
    if rival not in winners:
        lost_to_a_person = any(seat in match.people for seat in winners)
        return Character(name, "sad", say(f"talk.{name}.lost") if lost_to_a_person else "")
    if len(winners) > 1:
        return Character(name, "amazed")
    return Character(name, "glad", say(f"talk.{name}.won") if match.people else "")


def _is_best(match: Match, profile: Profile) -> bool:
    """Whether to hail a best score. One that the thief has beaten is nothing to hail."""
    may_be_best = match.game.seats == 1 and not match.script and counting.may_be_best(match)
    return (
        may_be_best and _has_won(match) and match.scores[0] == profile.total(match.game.name).best
    )


def _game_notes(match: Match) -> list[str]:
    notes = []
    goals = match.game.goals()
    if (reason := match.progress.outcome.reason) in ("last_one_in", "limit", "repeated"):
        notes.append(say(f"result.{reason}"))
    if goals and "target" not in goals:
        notes.append(_against_ratings(match.scores[0], goals))
    return notes


def _shared_notes(match: Match) -> tuple[str, ...]:
    if match.flags.practice:
        return (say("result.practice"),)
    return (narration.assisted(match),) if match.flags.assisted else ()


def _against_ratings(score: int, ratings: dict[str, int]) -> str:
    """Return the best rating reached, and the next."""
    reached = [say(f"goal.{name}") for name, least in ratings.items() if least <= score]
    ahead = [
        say("result.short_of", goal=say(f"goal.{name}"), count=least - score)
        for name, least in ratings.items()
        if least > score
    ]
    return " · ".join(reached[-1:] + ahead[:1])


def _main_choices(match: Match) -> tuple[Choice, ...]:
    again = "result.new_series" if match.series.length > 1 else "result.again"
    choices = [Choice(TableAction.PLAY_AGAIN, again if match.settled else "result.next")]
    is_ordinary = isinstance(match.mode, Casual) and not match.board and match.series.length == 1
    if (preset := match.game.next_preset) and is_ordinary and not match.game.rules:
        choices.append(Choice(TableAction.PLAY_PRESET, f"preset.{preset}", preset))
    if match.may_extend:
        choices.append(Choice(TableAction.ANOTHER_ROUND, "ledger.more"))
    if match.may_stop:
        choices.append(Choice(TableAction.ASK_STOP, "ledger.stop"))
    return tuple(choices)


def _other_choices(match: Match, profile: Profile) -> tuple[Choice, ...]:
    choices = []
    if (original := profile.games.get(match.flags.copy_of)) and not original.settled:
        choices.append(Choice(Action.RESUME, "more.original", original.id))
    if may_invite(match):
        choices.append(INVITE)
    elif match.allows.sharing:
        choices.append(Choice(TableAction.SHARE_DEAL, "share.title"))
    if not match.game.blind:
        choices.append(Choice(TableAction.REVIEW, "review.title"))
    return (*choices, Choice(TableAction.ALL_CARDS, "result.deal"))


def _series_podium(match: Match, profile: Profile) -> Podium | None:
    if not (_is_whole_series(match) and match.allows.sharing):
        return None
    places = match.series_so_far.places(match.game)
    figures = standings(match)
    placings = (
        seat_placing(match, seat, profile.settings.person, place, figures[seat])
        for seat, place in enumerate(places)
    )
    return Podium(say("games.whole_series", count=match.series.length), sorted(placings))
