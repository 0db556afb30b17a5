"""Builds and serves the static site. Never shipped to the browser."""
