"""Zones (CR 400), and cards that not everyone knows."""
