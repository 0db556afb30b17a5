"""The link that a finished game is shared with."""

from game.formats.link_fields import write_address
from game.formats.links import Challenge, write_link
from game.match.match import Match
from game.match.occasions import Daily
from game.match.seats import kinds_of


def link_to_beat(match: Match, own_name: str) -> str:
    helped = match.credit.assisted or match.credit.practice
    fields = Challenge(own_name, match.record.moves, helped).fields()
    if isinstance(match.occasion, Daily):
        return write_address(f"daily/{match.occasion.day}", fields)
    return write_link(match.record.up_to(0), kinds_of(match.players), extra=fields)
