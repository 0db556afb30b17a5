"""A game in progress: its seats, whose turn it is, undo, series, the lesson and the daily deal."""
