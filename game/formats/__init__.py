"""Parsing and writing: records, links and JSON fields."""
