"""Every page and sheet except the table. `screens.review` imports that module when first used."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.ui.screens import (
        backup,
        calendar,
        game_details,
        more,
        puzzles,
        review,
        settings,
        setup,
        share,
        statistics,
    )

    __all__ = [
        "backup",
        "calendar",
        "game_details",
        "more",
        "puzzles",
        "review",
        "settings",
        "setup",
        "share",
        "statistics",
    ]
else:

    def __getattr__(name: str) -> object:
        return import_module(f"{__name__}.{name}")
