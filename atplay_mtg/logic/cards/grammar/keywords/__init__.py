"""Keyword abilities and keyword actions (CR 701, 702)."""
