"""Mana: costs, the pool, and paying."""
