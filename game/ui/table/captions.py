"""The words on the table: each zone's caption, whose turn it is, and the last turn."""

from game.match.puzzles.attempt import Attempt
from game.match.turns import Turns
from game.text import narration, puzzle_words
from game.ui.screens import challenge
from game.ui.table.render import Renderer
from game.ui.wording import say


def write(renderer: Renderer, turns: Turns, has_choice: bool = False) -> None:
    match = turns.match
    game, turn = match.game.name, match.turn_after(turns.shown)
    table = say.html("board.choose" if has_choice else f"game.{game}.table")
    if rules := narration.house_rules(say.html, match.game):
        table += f'<b id="house-rules">{" · ".join(rules)}</b>'
    if match.challenge:
        table += (
            f'<b id="to-beat">{challenge.to_beat(match.challenge, renderer.scoreboard.rival)}</b>'
        )
    if match.practice:
        table += f'<b id="practice">{say.html("board.practice")}</b>'
    renderer.write("table-caption", table)
    hand = say.html(f"game.{game}.hand") if turns.viewer is not None else ""
    if turns.viewer is not None and len(match.people) > 1:
        key = "board.packet_of" if match.game.blind else "board.hand_of"
        hand = say.html(key, who=narration.seat_name(say.text, match, turns.viewer))
    hand = hand and f"<span>{hand}</span>"
    if turn is not None:
        hand += f'<b id="turn">{narration.whose_turn(say.html, match, turn)}</b>'
    renderer.write("hand-caption", hand or say.html("result.over"))


def write_last_turn(renderer: Renderer, turns: Turns) -> None:
    """Until a person has moved, the line also says what to do."""
    match, events = turns.match, turns.match.events(turns.shown)
    lines = [narration.turn(say.html, match, events)] if events else []
    if isinstance(match, Attempt):
        goal = f"<strong>{puzzle_words.goal(say.html, match)}</strong>"
        lines = [*lines, goal] if turns.shown > match.given else [goal]
    elif match.people and not any(moves < turns.shown for moves in match.decisions()):
        lines.append(say.html(f"game.{match.game.name}.opening"))
    renderer.write("message", say.messages["space"].join(lines))
