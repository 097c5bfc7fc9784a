"""Seals, shared randomness and whispers. Nothing here knows Magic."""
