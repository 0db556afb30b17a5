"""Markup that no game needs. It ships apart, and `browser/more_code.py` fetches it."""
