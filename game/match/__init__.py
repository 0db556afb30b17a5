"""A game or a series in progress: its seats, its mode, whose turn it is, and what it earns."""
