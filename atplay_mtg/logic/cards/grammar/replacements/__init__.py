"""Replacement and prevention effects."""
