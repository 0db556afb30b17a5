"""Puzzles: the ending of a real game, with every card shown."""
