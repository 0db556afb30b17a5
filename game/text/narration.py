"""Events as sentences, for the message line, the log and the screen reader alike."""

from game.formats.links import Challenge
from game.formats.seating import FRIEND
from game.match.cast import characters
from game.match.match import Match
from game.match.puzzles.attempt import Attempt
from game.match.seats import Players
from game.rules.game import Game
from game.rules.options import Option, Switch
from game.rules.view import Event, View
from game.text.messages import Messages

FRACTIONS = {2: "½", 3: "⅓⅔", 4: "¼½¾", 5: "⅕⅖⅗⅘"}


def player_name(say: Messages, players: Players, seat: int) -> str:
    """Always plain text."""
    player = players[seat]
    if player.kind == FRIEND:
        return player.name or say.messages["friend.unnamed"]
    if player.computer:
        return say.messages[f"cast.{characters(players)[seat]}"]
    alone = sum(other.human for other in players) == 1
    key = "seat.person_one" if alone else "seat.person"
    return player.name or say.messages[key].format(number=player.number)


def seat_name(say: Messages, match: Match, seat: int) -> str:
    """Solo has a second pile, with no player."""
    if seat >= len(match.players):
        return say.messages["counter.stolen"]
    return player_name(say, match.players, seat)


def challenger(say: Messages, challenge: Challenge) -> str:
    return challenge.name or say.messages["friend.unnamed"]


def whose_turn(say: Messages, match: Match, turn: int) -> str:
    key = "board.your_turn" if match.people == [turn] else "board.turn"
    return say(key, who=seat_name(say, match, turn))


def rule_name(say: Messages, option: Option, value: int | None) -> str:
    """A switch's name, or one value of a number's. A value may have words of its own."""
    key = f"option.{option.name}"
    if isinstance(option, Switch):
        return say(key)
    own = f"{key}_{'none' if value is None else value}"
    return say(own) if own in say.messages else say(f"{key}_value", count=value)


def house_rules(say: Messages, game: Game) -> list[str]:
    """Those in force, but for what the game usually has."""
    return [
        rule_name(say, option, option.value(game.rules))
        for option in game.options
        if any(option.accepts(rule) and rule not in option.usual_rules for rule in game.rules)
    ]


def signed(number: int, parts: int = 1) -> str:
    """With its sign. A number of halves, thirds, quarters or fifths is written exactly."""
    whole, rest = divmod(abs(number), parts)
    size = f"{whole or ''}{FRACTIONS[parts][rest - 1]}" if rest else str(whole)
    return ("+" if number > 0 else "−" if number else "") + size


def title(say: Messages, match: Match) -> str:
    if isinstance(match, Attempt):
        number = match.puzzle.number
        return say("puzzle.name", number=number) if number else say("puzzle.own")
    return say("daily.name" if match.day else f"game.{match.game.name}.name")


def scoreline(match: Match) -> str:
    return " : ".join(map(str, match.scores[: match.game.seats]))


def link(say: Messages, event: Event) -> str:
    """One link of a chain, naming the pair that made it."""
    key = "turn.chained" if event.kind == "chained" else "turn.first_link"
    return say(key, card=event.pair[0], other=event.pair[1], count=event.worth)


def turn(say: Messages, match: Match, events: tuple[Event, ...]) -> str:
    """A landing and the capture that follows it make one sentence."""
    unit = match.game.unit
    sentences = []
    for place, event in enumerate(events):
        who = seat_name(say, match, event.seat)
        after = events[place + 1] if place + 1 < len(events) else None
        if event.kind == "chained":
            sentences.append(link(say, event))
            continue
        if event.kind in ("captured", "stolen"):
            cards = tuple(card for card in event.cards if card != event.card)
            key = f"turn.{unit}.{events[place - 1].kind}_{event.kind}"
        elif event.kind in ("played", "flipped") and after and after.cards:
            continue
        else:
            cards, key = event.cards, f"turn.{event.kind}"
        points = say("turn.gain", count=event.worth) if event.worth else ""
        facts = {"who": who, "card": event.card, "cards": cards, "count": event.worth}
        sentences.append(say(key, points=points, **facts))
        if event.payment:
            sentences.append(say("turn.red_fives", count=event.payment))
    return say.messages["space"].join(sentences)


def verdict(say: Messages, match: Match) -> str:
    if match.game.seats == 1:
        return say(f"verdict.{match.outcome.reason}")
    return announce_winners(say, match, match.outcome.winners, "verdict")


def announce_winners(say: Messages, match: Match, seats: tuple[int, ...], group: str) -> str:
    who = say.messages["comma"].join(seat_name(say, match, seat) for seat in seats)
    yours = list(seats) == match.people and not match.players[seats[0]].name
    return say(f"{group}.{'shared' if len(seats) > 1 else 'yours' if yours else 'theirs'}", who=who)


def position(say: Messages, match: Match, view: View) -> str:
    """The whole table, read out on request."""
    parts = [
        say("read.score", who=seat_name(say, match, seat), count=score)
        for seat, score in enumerate(view.scores)
    ]
    parts.append(say("read.table", cards=view.table) if view.table else say("read.empty"))
    if view.bottom:
        parts.append(say("read.bottom", card=view.bottom))
    if view.hand:
        parts.append(say("read.hand", cards=view.hand))
    return say.messages["space"].join(parts)
