"""Records as text to paste: compressed, in letters and digits, between two markers.

Chats and notes apps add dates, names, line breaks and invisible marks, and change quotes and
case. None of that alters this form.
"""

import re
import zlib
from base64 import b32decode, b32encode

from game.formats.fields import within_size
from game.rules.errors import Malformed

# Base 32 has no 0, so no marker can turn up inside the records.
BEGIN = "REDSPOTS 0 BEGIN"
END = "REDSPOTS 0 END"
_BEGIN, _END = (marker.replace(" ", "").encode() for marker in (BEGIN, END))
_NOT_OURS = bytes(code for code in range(256) if not bytes([code]).isalnum())
LONGEST = 3_000_000  # characters; more than full storage comes to


def pack(text: str) -> str:
    packed = b32encode(zlib.compress(text.encode(), 9)).decode().rstrip("=").lower()
    return f"{BEGIN}\n{packed}\n{END}"


def unpack(message: str, limit: int) -> bytes | None:
    """Return what was packed, if it is within the limit, or None if the message has no marker."""
    letters = message[:LONGEST].encode(errors="ignore").translate(None, _NOT_OURS).upper()
    if _BEGIN not in letters and _END not in letters:
        return None
    copies = set(re.findall(_BEGIN + b"([A-Z2-7]*)" + _END, letters))
    if len(copies) > 1:
        raise Malformed("error.two_copies")
    if not copies:
        whole = _BEGIN in letters and _END in letters
        raise Malformed("error.copy_damaged" if whole else "error.copy_cut")
    packed = copies.pop()
    inflater = zlib.decompressobj()
    try:
        content = inflater.decompress(b32decode(packed + b"=" * (-len(packed) % 8)), limit + 1)
    except (ValueError, zlib.error):
        raise Malformed("error.copy_damaged") from None
    within_size(len(content), limit)
    if not inflater.eof:
        raise Malformed("error.copy_damaged")
    return content
