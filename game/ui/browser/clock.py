"""The device's date and time."""

from collections.abc import Callable

from game.match.daily import Moment
from game.ui.browser.dom import language, to_js, window


def now() -> Moment:
    date = window.Date.new()
    return Moment(int(date.getTime()), -int(date.getTimezoneOffset()))


def write_day(day: str, whole: bool = True) -> str:
    """An ISO date in the page's language: all of it, or just its month and year."""
    parts = {"month": "short", "day": "numeric"} if whole else {"month": "long"}
    style = to_js(parts | {"year": "numeric", "timeZone": "UTC"})
    return window.Intl.DateTimeFormat.new(language(), style).format(window.Date.new(day).getTime())


def date_writer() -> Callable[[int], str]:
    """Writes a time in milliseconds in the page's language."""
    style = to_js({"dateStyle": "medium", "timeStyle": "short"})
    dates = window.Intl.DateTimeFormat.new(language(), style)
    return lambda ms: dates.format(float(ms))
