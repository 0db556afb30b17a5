"""The table: its cards, their layout and motion, gestures and scores."""
