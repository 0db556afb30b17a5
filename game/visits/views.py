"""A visit's heading, table and result."""

from game.cast.characters import characters
from game.match.match import Match
from game.people import Person
from game.text.actions import Action, TableAction
from game.text.html import tag
from game.text.narration import figure
from game.text.plain_ending import series_notes
from game.text.views import Character, Choice, Ending, Heading, Seal, TableText
from game.text.wording import say
from game.visits import gifts, words
from game.visits.looks import newly_opened, sample
from game.visits.mode import Visit
from game.visits.rooms import ROOMS
from game.visits.tables import VISITS

JOURNEY = Choice("#/visits", "visit.all", icon="envelope")


def heading(plain: Heading, match: Match, visit: Visit) -> Heading:
    return plain.tagged(say("visit.title"))._replace(
        title=say(f"visit.{visit.table.name}.place"),
        verdict=_verdict(match, visit) if match.settled else plain.verdict,
    )


def table_text(plain: TableText, match: Match, visit: Visit, moves: int) -> TableText:
    return plain._replace(
        opening=say(f"visit.{visit.table.name}.new"),
        caption=say("visit.aim", goal=words.goal_words(visit.table, visit.next_goal)),
        goal=words.progress_towards(match, visit.next_goal, moves),
        more=(JOURNEY,),
        room=ROOMS[visit.table.name],
        greeting=_greeting(match, visit),
    )


def ending(plain: Ending, match: Match, visit: Visit) -> Ending:
    if not match.settled:
        plain = plain._replace(face=_host(plain, visit, new=0))
        goal = words.progress_towards(match, visit.next_goal, len(match.record.moves))
        reached = f"{goal.figure}/{goal.out_of}" if goal.out_of else goal.figure
        return plain._replace(
            notes=(" · ".join([*series_notes(match), f"{goal.label} {reached}"]),)
        )

    met = visit.table.envelopes(match.finish, visit.held)
    held = met | visit.held
    new = met & ~visit.held
    main = [Choice(TableAction.PLAY_AGAIN, "visit.again"), JOURNEY]
    if held and visit.number < len(VISITS):
        main.insert(0 if met else 1, Choice(f"#/visit/{visit.number + 1}", "visit.next"))
    new_look = None
    if opened := newly_opened(visit.held_in_all, visit.held_in_all + new.bit_count()):
        part, name = opened
        told = say(f"look.new_{part}", name=say(f"look.{name}"))
        new_look = tag("p#new-look", sample(part, name), tag("b", told))
        main.insert(1, Choice(Action.USE_LOOK, "look.use", f"{part} {name}"))
    gift = gifts.gift_of(visit.table)
    return plain._replace(
        verdict=_verdict(match, visit),
        seal=_total(match) if visit.table.games > 1 else plain.seal,
        won=bool(met),
        main=tuple(main),
        notes=(plain.verdict, *series_notes(match)),
        shared_notes=(),
        face=_host(plain, visit, new),
        gift=bool(new) and gifts.handed_over(gift, new.bit_count()),
        story=(new_look, gifts.goal_list(visit.table, held)),
    )


def _greeting(match: Match, visit: Visit) -> Character | None:
    if match.series.scores:
        return None
    name = visit.table.host.name if characters(match.players) else "thief"
    return Character(name, "glad", say(f"talk.{name}.greeting"))


def _host(plain: Ending, visit: Visit, new: int) -> Person | Character:
    """Return who takes the result. A host who gives something, or is beaten, is glad of it."""
    if not (new or plain.won):
        return plain.face
    name = visit.table.host.name
    return Character(name, "glad", say(f"talk.{name}.{'gift' if new else 'praise'}"))


def _verdict(match: Match, visit: Visit) -> str:
    met = visit.table.envelopes(match.finish, visit.held)
    if new := met & ~visit.held:
        return say(f"visit.gift_{gifts.gift_of(visit.table)}", count=new.bit_count())
    return say("visit.passed_again" if met else "visit.missed")


def _total(match: Match) -> Seal:
    total = match.series_so_far.standings(match.game)[match.first_person].points
    return Seal(total, figure(total), say("result.total"))
