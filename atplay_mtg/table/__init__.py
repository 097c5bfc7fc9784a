"""A player's own table: a loopback server, the messages it speaks, and its web page."""
