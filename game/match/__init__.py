"""A game or a series in progress: its seats, its occasion, whose turn it is, and what it earns."""
