"""Teaching the player: lessons, hints, the review and its tip."""
