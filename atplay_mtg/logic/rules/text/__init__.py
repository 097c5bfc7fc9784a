"""The phrases that card text compiles to, other than its verbs."""
