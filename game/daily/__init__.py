"""The daily deal: one solo game for each date, the same for everyone."""
