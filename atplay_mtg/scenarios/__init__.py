"""Scenario files: a position, a few moves and the right outcome (see docs/scenarios.md)."""
