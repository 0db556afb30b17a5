"""The brush face for titles, verdicts and main buttons, cut down to their characters."""

import re
from concurrent.futures import ThreadPoolExecutor
from fnmatch import fnmatchcase

from game.site import runtime
from game.site.runtime import Files
from game.site.sources import messages
from game.text.widgets import LETTERED_SHEETS

# Despite its name, the first holds the whole of LXGW WenKai.
SIMPLIFIED = "@fontsource/lxgw-wenkai/files/lxgw-wenkai-latin-700-normal.woff2"
TRADITIONAL = "@fontsource/lxgw-wenkai-tc/files/lxgw-wenkai-tc-chinese-traditional-700-normal.woff2"
LATIN = "@fontsource/lxgw-wenkai-tc/files/lxgw-wenkai-tc-latin-700-normal.woff2"
FONTS = {"en": LATIN, "zh-Hans": SIMPLIFIED, "zh-Hant": TRADITIONAL}

TITLES = """
    site.name game.*.name daily.name lesson.name cup.name puzzle.name puzzle.own visit.*.place
    games.title stats.title puzzle.title visit.title
"""
VERDICTS = """
    verdict.* champion.* cast.* animal.* person.unnamed seat.you comma lesson.done cup.done
    puzzle.solved puzzle.solution puzzle.failed visit.gift* visit.passed_again visit.missed
    invite.ahead* invite.lost* invite.level
"""
MAIN_BUTTONS = """
    result.again result.next result.new_series invite.button invite.send_back cup.next
    friend.send_last friend.rematch first.play lesson.play puzzle.next puzzle.retry
    visit.again visit.next menu.play_now welcome.back games.continue lesson.offer
"""
LETTERED = f"{TITLES} {VERDICTS} {MAIN_BUTTONS}".split() + LETTERED_SHEETS


def characters(language: str) -> str:
    words = messages(language)
    keys = [key for key in words if any(fnmatchcase(key, pattern) for pattern in LETTERED)]
    text = re.sub(r"\{\w+\}", "", "".join(words[key] for key in keys))
    return "".join(sorted({*text, *"0123456789"}))


def fonts() -> Files:
    def cut(language: str) -> bytes:
        return runtime.font_subset(FONTS[language], characters(language))

    runtime.install()
    with ThreadPoolExecutor() as pool:
        return dict(
            zip((f"fonts/{name}.woff2" for name in FONTS), pool.map(cut, FONTS), strict=True)
        )
