"""The grammar of card text. Every module here is loaded, in order of name."""
