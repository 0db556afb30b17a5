"""What a button can ask for, as its `data-action`. button_handlers.py does each."""

from enum import StrEnum


class Action(StrEnum):
    CLOSE = "close"
    DISMISS = "dismiss"
    RESUME = "resume"
    ASK_DELETE = "ask_delete"
    DELETE = "delete"
    SETTINGS = "options.show"
    SETUP = "setup.show"
    SETUP_CHANGED = "setup.changed"
    SETUP_PRESET = "setup.preset"
    SETUP_RENAMED = "setup.renamed"
    SETUP_START = "setup.start"
    STATISTICS = "stats.show"
    CALENDAR = "daily.calendar"
    BACKUP = "backup.show"
    COPY_RECORDS = "backup.copy"
    PASTE_RECORDS = "backup.paste"
    EXPORT = "stats.export"
    PICK_FILE = "stats.pick"
    IMPORT = "stats.merge"
    ASK_RESET = "stats.ask_reset"
    RESET = "stats.reset"


class TableAction(StrEnum):
    """Ignored unless a game is on show."""

    NEW = "new"
    PLAY_AGAIN = "again"
    SOLUTION = "puzzle.solution"
    ANOTHER_ROUND = "series.more"
    STOP_SERIES = "series.stop"
    LEDGER = "series.ledger"
    REPLAY = "replay"
    UNDO = "undo"
    REDO = "redo"
    HINT = "coach.hint"
    AUTO = "auto"
    LIFT_CURTAIN = "lift"
    READ_ALOUD = "read"
    MORE = "sheets.more"
    RULES = "sheets.rules"
    LOG = "sheets.log"
    PILES = "sheets.piles"
    UNSEEN = "coach.unseen"
    ALL_CARDS = "sheets.dealt"
    SHARE_DEAL = "share.deal"
    SHARE_POSITION = "share.position"
    SHARE_RESULT = "share.result"
    REVIEW = "review.start"
    REVIEW_STEP = "review.step"
    REVIEW_JUMP = "review.jump"
    RETRY = "review.retry"


ACTIONS = {action.value: action for action in (*Action, *TableAction)}
