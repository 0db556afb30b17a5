"""Reads records from a file or a pipe, no further than the one that is being answered."""

import io
import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from game.formats.fields import MAX_SIZE, depth_at_end, read_json, within_size
from game.rules.errors import Malformed, Refusal

_ARRAY = re.compile(r"\[\s*(\{|$)")


class Item(NamedTuple):
    line: int  # where it begins, or its array does
    place: int  # in its array, from 1; 0 outside one
    value: object  # or a Refusal


def items(stream: io.BufferedReader) -> Iterator[Item]:
    return _Reader(stream).items()


class _Reader:
    def __init__(self, stream: io.BufferedReader) -> None:
        self._file = io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), "replace")
        # the line that is being read, and how far
        self._text = ""
        self._at = 0
        self._line = 0
        self._array_line = 0
        self._place = 0

    def items(self) -> Iterator[Item]:
        while self._find_item():
            if self._array_line:
                self._place += 1
            line = self._array_line or self._line
            place = self._place
            try:
                yield Item(line, place, self._read_item())
            except Refusal as refusal:
                yield Item(line, place, refusal)
        if self._array_line:
            yield Item(self._array_line, 0, Malformed("error.open_array"))

    def _next_line(self) -> bool:
        self._text = self._file.readline(MAX_SIZE + 1)
        self._at = 0
        self._line += 1
        rest = self._text
        while rest and not rest.endswith("\n"):  # Skip the rest of a line that is too long.
            rest = self._file.readline(MAX_SIZE)
        return bool(self._text)

    def _find_item(self) -> bool:
        """Pass over what lies between records: spaces, commas, and an array's brackets."""
        while self._at < len(self._text) or self._next_line():
            sign = self._text[self._at]
            if len(self._text) > MAX_SIZE:
                return True
            if sign == "]" and self._array_line:
                self._array_line = 0
                self._place = 0
            elif _ARRAY.match(self._text, self._at) and not self._array_line:
                self._array_line = self._line
            elif not (sign.isspace() or sign in ",\ufeff"):
                return True
            self._at += 1
        return False

    def _read_item(self) -> object:
        """Return the next JSON value, or its refusal.

        After a refusal, reading goes on from the next line.
        """
        text = self._text
        start = self._at
        self._at = len(text)
        within_size(len(text))
        if decoded := self._decoded(text, start):
            value, self._at = decoded
            return value
        lines = [text[start:]]
        depth = depth_at_end(lines[0]) if self._may_go_on(lines[0]) else 0
        size = len(lines[0])
        while depth > 0 and self._next_line():
            if self._text.startswith("{") and not self._array_line:
                break  # The next record begins, so this one was cut off.
            self._at = len(self._text)
            depth += depth_at_end(self._text)
            if size <= MAX_SIZE:
                lines.append(self._text)
                size += len(self._text)
        text = "".join(lines)
        within_size(size)
        if decoded := self._decoded(text, 0):
            self._text = text
            (value, self._at) = decoded
            return value
        return read_json(text)  # It may be percent-encoded. If not, this names what is wrong.

    def _decoded(self, text: str, start: int) -> tuple[object, int] | None:
        """Return the item that begins here and where it ends, if it is whole."""
        if not (self._array_line or text.startswith("{", start)):
            return None
        try:
            value, end = json.JSONDecoder().raw_decode(text, start)
        except (ValueError, RecursionError):
            return None
        depth_at_end(text[start:end])
        return value, end

    def _may_go_on(self, line: str) -> bool:
        """Whether a record may run on to the next line.

        Whoever writes to a pipe may be waiting for the answer to a line that was cut off.
        """
        if line.strip() == "{":
            return True
        awaited = not (self._array_line or self._file.seekable())
        return not awaited and line.rstrip().endswith((",", "[", "{", ":"))
