"""What a button can ask for, as its `data-action`. button_handlers.py does each."""

from enum import StrEnum


class Action(StrEnum):
    CLOSE = "close"
    DISMISS = "dismiss"
    RESUME = "resume"
    PASTE_LINK = "games.paste"
    COPY = "copy"
    SPOIL = "daily.look"
    ASK_DELETE = "ask_delete"
    DELETE = "delete"
    SETTINGS = "options.show"
    PICK_PERSON = "person.pick"
    PICK_TITLE = "person.use_title"
    PERSON_PICKED = "person.picked"
    SETUP = "setup.show"
    FRIEND = "friend.show"
    SETUP_CHANGED = "setup.changed"
    SETUP_EDIT = "setup.edit"
    SETUP_RENAMED = "setup.renamed"
    SETUP_START = "setup.start"
    CALENDAR = "daily.calendar"
    BACKUP = "backup.show"
    COPY_RECORDS = "backup.copy"
    PASTE_RECORDS = "backup.paste"
    KEEP_STORAGE = "stats.protect"
    EXPORT = "stats.export"
    PICK_FILE = "stats.pick"
    IMPORT = "stats.merge"
    ASK_RESET = "stats.ask_reset"
    RESET = "stats.reset"


class TableAction(StrEnum):
    """An action that is ignored unless a game is on show."""

    NEW = "new"
    PLAY_AGAIN = "again"
    SOLUTION = "puzzle.solution"
    ANOTHER_ROUND = "series.more"
    ASK_STOP = "series.ask_stop"
    STOP_SERIES = "series.stop"
    LEDGER = "series.ledger"
    REPLAY = "replay"
    UNDO = "undo"
    REDO = "redo"
    HINT = "coach.hint"
    AUTO = "auto"
    LIFT_CURTAIN = "lift"
    READ_ALOUD = "read"
    CHOOSE = "choose"
    DETAILS = "result.more"
    MORE = "sheets.more"
    RULES = "sheets.rules"
    MOVES = "sheets.log"
    PILES = "sheets.piles"
    UNSEEN = "coach.unseen"
    ALL_CARDS = "sheets.dealt"
    SEND = "send"
    SEAT = "seat"
    CHANGE_SEAT = "friend.change_seat"
    ASK_WHO = "friend.ask_who"
    INVITE = "invite"
    ASK_CLAIM = "invite.ask_claim"
    CONFIRM_CLAIM = "invite.confirm_claim"
    CLAIM = "invite.claim"
    QR_CODE = "qr"
    SHARE_LINKS = "share.links"
    SHARE_DEAL = "share.deal"
    SHARE_POSITION = "share.position"
    SHARE_RESULT = "share.result"
    REVIEW = "review.start"
    REVIEW_STEP = "review.step"
    REVIEW_JUMP = "review.jump"
    RETRY = "review.retry"


class Picking(StrEnum):
    """Whose name and face are being picked, and what follows. It is a button's `data-arg`."""

    OWN = "own"
    BEFORE_INVITING = "before-inviting"
    SEAT = "seat"  # in the setup sheet


ACTIONS = {action.value: action for action in (*Action, *TableAction)}
