"""Costs, and permission to play cards."""
