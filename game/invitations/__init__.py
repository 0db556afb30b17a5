"""Inviting others to play the same deal, and the board on which their games are ranked."""
