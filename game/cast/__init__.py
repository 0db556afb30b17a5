"""The characters who play the computer's seats: who sits where, their tastes and their talk."""
