"""Events as sentences, for the message line, the list of moves and the screen reader alike."""

from game.cast.characters import characters
from game.formats.seating import FRIEND
from game.match.match import Match
from game.rules.game import Game
from game.rules.options import Option, Switch
from game.rules.view import Event
from game.seats import Players, kinds_of, people_at
from game.text.names import person_name
from game.text.wording import say, sentences

LOCAL_PRESETS = {"zh-Hant": "taiwan"}
FRACTIONS = {2: "½", 3: "⅓⅔", 4: "¼½¾", 5: "⅕⅖⅗⅘"}


def player_name(players: Players, seat: int) -> str:
    player = players[seat]
    people = people_at(players)
    if player.computer:
        return say(f"cast.{characters(players)[seat]}")
    by_link = FRIEND in kinds_of(players)
    unnamed_and_alone = len(people) == 1 and not player.name
    if player.human and (by_link or unnamed_and_alone):
        return say("seat.you")
    return person_name(people[seat], people.values())


def seat_name(match: Match, seat: int) -> str:
    """Return what a seat is called. Solo has a second pile, with no player."""
    if seat >= len(match.players):
        return say("counter.stolen")
    return player_name(match.players, seat)


def level(match: Match, seat: int) -> str:
    """Return a computer's level in words.

    A blind game has no levels, since nobody chooses anything.
    """
    shown = seat < match.game.seats and match.players[seat].computer and not match.game.blind
    return say(f"level.{match.players[seat].kind}") if shown else ""


def whose_turn(match: Match, turn: int) -> str:
    key = "board.your_turn" if match.people == [turn] else "board.turn"
    return say(key, who=seat_name(match, turn))


def gone_further(match: Match, original: Match) -> tuple[str, str]:
    """Say how the player's own match stands to a position in it, and name the way back."""
    for number, played in enumerate(reversed(original.earlier)):
        if played.record.deck == match.record.deck:
            words = say("notice.series_game", number=len(original.series.scores) - number)
            return words, say("notice.back_to_series")
    return say("notice.played_on", count=len(original.record.moves)), say("games.continue")


def rule_name(option: Option, value: int | None) -> str:
    """Name a switch, or one value of a number. A value may have words of its own."""
    key = f"option.{option.name}"
    if isinstance(option, Switch):
        return say(key)
    own = f"{key}_{'none' if value is None else value}"
    return say(own) if own in say.words else say(f"{key}_value", count=value)


def presets_in_order(kind: type[Game], language: str) -> dict[str, str]:
    """Name a game's presets, beginning with any that readers of this language play by."""
    order = sorted(kind.presets, key=lambda name: name != LOCAL_PRESETS.get(language))
    return {name: say(f"preset.{name}") for name in order}


def house_rules(game: Game) -> list[str]:
    """Name the rules in force, except those that the game has unless others are chosen."""
    unasked = game.usual().rules + game.suggested().rules
    return [
        rule_name(option, option.value(game.rules))
        for option in game.options
        if any(option.accepts(rule) and rule not in unasked for rule in game.rules)
    ]


def figure(number: int) -> str:
    return str(number).replace("-", "−")


def amount(game: Game, count: int | str) -> str:
    """Give a count in the game's own unit, points or cards."""
    return say(f"unit.{game.unit}", count=count)


def rounded(estimate: float) -> int:
    """Round as a person would: to the nearest five above twenty."""
    return 5 * round(estimate / 5) if estimate > 20 else round(estimate)


def signed(number: int, parts: int = 1) -> str:
    """Write a number with its sign. Halves, thirds, quarters and fifths are written exactly."""
    whole, rest = divmod(abs(number), parts)
    size = f"{whole or ''}{FRACTIONS[parts][rest - 1]}" if rest else str(whole)
    return ("+" if number > 0 else "−" if number else "") + size


def chain_step(event: Event) -> str:
    """Tell one capture of a chain, naming the pair that made it."""
    key = "turn.chained" if event.kind == "chained" else "turn.chain_start"
    return say(key, card=event.pair[0], other=event.pair[1], count=event.worth)


def turn(match: Match, events: tuple[Event, ...]) -> str:
    """Return a turn in words. A landing and the capture that follows it make one sentence."""
    unit = "blind" if match.game.blind else match.game.unit
    told = []
    for index, event in enumerate(events):
        who = seat_name(match, event.seat)
        after = events[index + 1] if index + 1 < len(events) else None
        if event.kind == "chained":
            told.append(chain_step(event))
            continue
        if event.kind in ("captured", "stolen"):
            cards = tuple(card for card in event.cards if card != event.card)
            key = f"turn.{unit}.{events[index - 1].kind}_{event.kind}"
        elif event.kind in ("played", "flipped") and after and after.cards:
            continue
        else:
            cards = event.cards
            key = "turn.turned" if match.game.blind else f"turn.{event.kind}"
        worth = "turn.loss" if event.kind == "stolen" else "turn.gain"
        points = say(worth, count=event.worth) if event.worth else ""
        facts = {"who": who, "card": event.card, "cards": cards, "count": event.worth}
        told.append(say(key, points=points, **facts))
        if event.kind == "captured" and match.game.flips and len(cards) == 3:
            told.append(say("turn.took_three"))
        if event.payment:
            told.append(say("turn.red_fives", count=event.payment))
    return sentences(*told)


def three_of_a_kind(match: Match, moves: int) -> str:
    """Give the rule for three of a kind, while they lie on the table after that many moves."""
    cards = match.game.taken_together(match.progress.view(0, moves).table)
    return say("turn.three", cards=cards) if cards else ""


def assisted(match: Match) -> str:
    """Return the note that a game is assisted.

    Only a solo game that is counted has a Best to miss.
    """
    has_best = match.game.seats == 1 and not match.script
    return say("result.assisted_no_best" if has_best else "result.assisted")


def verdict(match: Match) -> str:
    if match.game.seats == 1:
        return say(f"verdict.{match.progress.outcome.reason}")
    return announce_winners(match, match.progress.outcome.winners, "verdict")


def announce_winners(match: Match, seats: tuple[int, ...], group: str) -> str:
    names = [seat_name(match, seat) for seat in seats]
    who = names[0] if len(names) == 1 else say("comma").join(names)
    yours = list(seats) == match.people and who == say("seat.you")
    return say(f"{group}.{'shared' if len(seats) > 1 else 'yours' if yours else 'theirs'}", who=who)
