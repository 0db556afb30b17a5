"""A list of the latest short keys, kept as one string so that it is quick to parse and search."""

REMEMBERED = 1000


def appended(words: str, *more: str) -> str:
    return " ".join([*words.split(), *more][-REMEMBERED:])


def joined(theirs: str, ours: str) -> str:
    """Both lists. If they are too long together, theirs is the one that is cut."""
    return appended(" ".join(word for word in theirs.split() if word not in ours), *ours.split())
