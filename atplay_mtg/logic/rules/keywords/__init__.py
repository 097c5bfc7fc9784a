"""Keyword abilities that need rules of their own (CR 702)."""
