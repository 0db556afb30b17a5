"""The log of results, and the figures that are worked out from it. All of it is pure."""
