"""The New Year visits: thirteen set tables, each with three goals."""
