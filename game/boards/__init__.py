"""One deal for everyone: each plays it alone, and their games are ranked on a board."""
