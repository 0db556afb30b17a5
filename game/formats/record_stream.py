"""Splits a file or a pipe into records, reading no further than the record being answered."""

import io
import json
import re
from collections.abc import Iterator

from game.formats.fields import MAX_SIZE, depths

_ARRAY = re.compile(r"\s*\[\s*(\{|$)")


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    text = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")
    while line := text.readline(MAX_SIZE + 1):
        yield line if len(line) > MAX_SIZE else line.replace("\ufeff", "")
        while line and not line.endswith("\n"):  # skip the rest of a line that is too long
            line = text.readline(MAX_SIZE)


def records(stream: io.BufferedReader) -> Iterator[tuple[int, str]]:
    """The text of each record or array of records, with the line that it starts on."""
    start, depth, size = 0, 0, 0
    pending: list[str] = []
    for number, line in enumerate(_lines(stream), 1):
        if pending and line.startswith("{") and not _ARRAY.match(pending[0]):  # one was cut off
            yield start, "".join(pending)
            pending = []
        if not pending:
            if not line.strip() and len(line) <= MAX_SIZE:
                continue
            start, depth, size = number, 0, 0
        if size <= MAX_SIZE:
            pending.append(line)
            size += len(line)
        depth += depths(line)[-1]
        # Whoever writes to a pipe may be waiting for the answer to a line that was cut off.
        goes_on = number > start or line.strip() in ("{", "[")
        goes_on |= stream.seekable() and line.rstrip().endswith((",", "["))
        if depth <= 0 or not goes_on:
            yield start, "".join(pending)
            pending = []
    if pending:
        yield start, "".join(pending)
