"""What a board adds to a game's heading, table and result."""

from game.invitations import markup, words
from game.leaderboard.leaderboard import Leaderboard
from game.match.match import Match
from game.storage.owner import is_owners
from game.storage.profile import Profile
from game.text.plain_ending import score_seal
from game.text.views import Ending, Heading, TableText
from game.text.wording import say


def heading(plain: Heading, match: Match, board: Leaderboard) -> Heading:
    lead = words.lead(board) if match.over else ""
    return plain.tagged(say("invite.tag"))._replace(verdict=lead or plain.verdict)


def table_text(plain: TableText, match: Match, board: Leaderboard) -> TableText:
    """Return the table's words with who else plays.

    Until the player has finished, only names are told.
    """
    names = list(words.other_names(board).values())
    if match.over or not names:
        return plain
    key = "invite.with_others" if len(names) > 1 else "invite.with"
    caption = say(key, who=names[0], count=len(names))
    return plain._replace(caption=caption, more=(*plain.more, words.PEEK))


def ending(plain: Ending, match: Match, board: Leaderboard, profile: Profile) -> Ending:
    shared_notes = (*plain.shared_notes, *whose_line(match, board, profile))
    if board.own_line.entries[0].scores != match.scores:
        shared_notes += (say("invite.first_stands"),)
    plain = plain._replace(story=markup.lines(board), shared_notes=shared_notes)
    if not board.others:
        return plain.inviting(words.invite_choice(match))
    podium = words.podium(board, match.mode.day or say("invite.tag"))
    ranked = with_lead(plain, board)._replace(seal=score_seal(match, board.seat), podium=podium)
    return ranked.inviting(words.invite_choice(match))


def with_lead(plain: Ending, board: Leaderboard) -> Ending:
    """Return the ending with the lead as its verdict. Only a lead over everyone is celebrated."""
    if not (lead := words.lead(board)):
        return plain._replace(won=False)
    ranked = board.ranked()
    leaders = [standing for standing in ranked if standing.place == 1]
    leader = max(leaders, key=lambda standing: standing.is_own)
    won = leaders == [leader] and leader.is_own and len(ranked) == len(board.others) + 1
    return plain.noting(plain.verdict)._replace(verdict=lead, face=leader.person, won=won)


def whose_line(match: Match, board: Leaderboard, profile: Profile) -> tuple[str, ...]:
    """Return a note that the game is someone else's, if it is."""
    return () if is_owners(profile, match) else (words.played_by(board),)
