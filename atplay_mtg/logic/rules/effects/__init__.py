"""One-shot effects (CR 610): the verbs of card text."""
