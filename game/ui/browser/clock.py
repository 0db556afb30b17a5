"""The device's date and time."""

from collections.abc import Callable

from game.results.moment import Moment
from game.ui.browser.dom import language, to_js, window


def now() -> Moment:
    date = window.Date.new()
    return Moment(max(int(date.getTime()), 0), -int(date.getTimezoneOffset()))


def _date_writer(**style: str) -> Callable[[float], str]:
    return window.Intl.DateTimeFormat.new(language(), to_js(style)).format


def write_day(day: str) -> str:
    return _date_writer(dateStyle="medium", timeZone="UTC")(window.Date.parse(day))


def write_month(day: str) -> str:
    return _date_writer(year="numeric", month="long", timeZone="UTC")(window.Date.parse(day))


def time_writer() -> Callable[[float], str]:
    """Return a function that writes milliseconds since 1970 in the page's language."""
    return _date_writer(dateStyle="medium", timeStyle="short")
