"""The cup: a board of several deals, played in order with no hint or undo."""
