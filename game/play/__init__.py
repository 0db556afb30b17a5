"""Sittings: turns, undo, series, saves and statistics. Storage and the clock are passed in."""
