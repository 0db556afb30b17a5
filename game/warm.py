"""What the memory snapshot holds: the modules that don't touch the page, and no random state.

A snapshot is the same at every visit, so nothing may draw a deal or an id while being imported.
"""

import base64
import html

from . import markup
from .play import parlour
from .players import coach
from .ui import looks, narration

__all__ = ["base64", "coach", "html", "looks", "markup", "narration", "parlour"]
