"""The table's words: the level, each zone's caption, and the last turn."""

from game.cast.characters import characters
from game.cast.talk import Mood
from game.match.match import Match
from game.match.turns import Turns
from game.players.levels import LEVELS
from game.shared_table.markup import large_sign
from game.storage.settings import CHOICES
from game.text import narration
from game.text.html import Content, Html, join, tag
from game.text.pictures import character, likeness, use
from game.text.views import Room, TableText
from game.text.widgets import select
from game.text.wording import say


def level_menu(match: Match, speed: str) -> Content:
    """Offer the computer's level, or the speed where there are no levels."""
    if match.game.blind:
        speeds = {name: say(f"choice.{name}") for name in CHOICES["speed"]}
        return select(speeds, speed, data_choose="speed", aria_label=say("settings.speed"))
    kinds = {player.kind for player in match.next_players if player.computer}
    if not (kinds and match.allows.level_change):
        return None
    chosen = kinds.pop() if len(kinds) == 1 else ""
    levels = {} if chosen else {"": say("level.mixed")}
    levels |= {level: say(f"level.{level}") for level in LEVELS}
    return select(levels, chosen, data_choose="level", aria_label=say("level.label"))


def table(match: Match, has_choice: bool, about: str) -> Html:
    """Return the table's caption.

    The zone's name is only read out. The word on aiming waits for a line of its own.
    """
    rules = " · ".join(narration.house_rules(match.game))
    notes = join(
        rules and tag("b#house-rules", rules),
        about and tag("b#about", about),
        match.flags.practice and tag("b#practice", say("board.practice")),
    )
    aiming = has_choice and not notes.source and tag("span#aiming", say("board.choose"))
    return join(tag("span#table-name.unseen", say(f"game.{match.game.name}.table")), notes, aiming)


def hand(turns: Turns) -> Content:
    match = turns.match
    turn = turns.match.progress.turn(turns.shown)
    whose = None
    if turns.viewer is not None:
        key = "board.packet_of" if match.game.blind else "board.hand_of"
        key = key if len(match.people) > 1 else f"game.{match.game.name}.hand"
        whose = tag("span", say(key, who=narration.seat_name(match, turns.viewer)))
    if turn is None:
        return whose or say("result.over")
    return whose or narration.whose_turn(match, turn)


def message(turns: Turns, text: TableText) -> Html:
    """Return the line above the hand: what to do until a person has moved, then the last turn.

    Kitten Fishing is for those who can't read, so there the cards tell the turns.
    """
    match = turns.match
    told = narration.turn(match, match.progress.events(turns.shown))
    if text.task:
        moved = turns.shown > match.preset_moves
        return join(moved and told, tag("strong", text.task))
    if not match.people or any(moves < turns.shown for moves in match.decisions()):
        return join(not match.game.blind and told)
    if match.is_shared and not match.game.blind:
        return join(large_sign(match), tag("span", text.opening))
    opening = narration.three_of_a_kind(match, turns.shown) or text.opening
    return join(not turns.shown and told, opening, by=say("space"))


def remark(match: Match, seat: int, side: str, words: str, mood: Mood) -> Html:
    """Return a speech bubble. Its face shows only where the speaker has no room to sit."""
    face = (
        likeness(match, seat)
        if match.game.blind
        else character(characters(match.players)[seat], mood)
    )
    return tag("span.remark", face, tag("span", words), data_from=side)


def greeting(side: str, words: str) -> Html:
    """Return a bubble that shows only in the room, since the message's line has the new rule."""
    return tag("span.remark.greeting", words, data_from=side)


def wall(room: Room) -> Html:
    lantern = tag("svg.lantern", use("lantern"), viewBox="-24 0 48 84")
    left = tag("svg.left", use(room.left), viewBox="-40 -40 80 80")
    right = tag("svg.right", use(room.right), viewBox="-40 -40 80 80")
    return join(lantern, left, right, lantern)
