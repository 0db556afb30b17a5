"""Red Spots: Chinese Ten and Jiezhugan.

The public surface is the commands, the record, the links and the selectors in
docs/reference.md. Every Python name in this package is internal and may change.
"""
