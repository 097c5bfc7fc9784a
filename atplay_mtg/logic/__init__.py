"""The game logic: standard library only, with no I/O, clock or randomness."""
