"""A board as data: everyone's games on the same deals, and how a link packs them."""
