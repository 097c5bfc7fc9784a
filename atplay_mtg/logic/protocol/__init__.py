"""The rules and the fairness tools, joined into a game that is played through records."""
