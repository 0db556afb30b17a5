"""Computer players. They are given one seat's view, never the state."""
