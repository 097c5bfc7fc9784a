"""One-shot effects: the verbs of card text."""
