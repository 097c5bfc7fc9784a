"""What runs the rules: the state, events, requests, and saving a game."""
