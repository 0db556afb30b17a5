"""Expert at Chinese Ten."""
