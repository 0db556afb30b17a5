"""Expert at Jiezhugan."""
