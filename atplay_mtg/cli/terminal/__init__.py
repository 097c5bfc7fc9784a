"""A game in the terminal: the board, the play-by-play and numbered choices."""
