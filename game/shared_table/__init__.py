"""One screen in the middle of the table, with each person's hand on their own phone."""
