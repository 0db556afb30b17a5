"""Which of a device's voices suits the player."""

import re
from collections.abc import Sequence
from typing import NamedTuple

CHINESE = re.compile(r"(zh|cmn|yue)\b")
CANTONESE = re.compile(r"yue\b|zh.*-(hk|mo|yue)\b")
HOME_REGION = {"zh-Hans": "-cn", "zh-Hant": "-tw"}
ROBOTIC = ("eloquence", "speech.synthesis.voice")  # Apple lists these first at times.


class VoiceInfo(NamedTuple):
    language: str
    uri: str


def best_voice(
    voices: Sequence[VoiceInfo], language: str, browser_languages: Sequence[str]
) -> int | None:
    """Return the index of the best voice for the page's language, if any speaks it."""
    own_chinese = [tag for tag in map(_tidy, browser_languages) if CHINESE.match(tag)]
    wants_cantonese = bool(own_chinese and CANTONESE.match(own_chinese[0]))
    drawbacks = {}
    for index, voice in enumerate(voices):
        tag = _tidy(voice.language)
        is_robotic = any(word in voice.uri.lower() for word in ROBOTIC)
        if language == "en" and tag.startswith("en"):
            drawbacks[index] = (False, is_robotic, False)
        elif language != "en" and CHINESE.match(tag):
            other_dialect = bool(CANTONESE.match(tag)) != wants_cantonese
            drawbacks[index] = (other_dialect, is_robotic, HOME_REGION[language] not in tag)
    return min(drawbacks, key=drawbacks.__getitem__, default=None)


def _tidy(tag: str) -> str:
    return tag.lower().replace("_", "-")
