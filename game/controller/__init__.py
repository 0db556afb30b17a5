"""What a player can do, with no browser: opening a route, dealing, playing and saving."""
