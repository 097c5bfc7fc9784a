"""States that a player, a permanent or the game can gain."""
