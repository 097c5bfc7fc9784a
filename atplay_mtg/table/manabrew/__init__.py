"""Manabrew's client protocol (wire version 5), translated from the logic's JSON.

The specification is by Witches of the Hill, CC-BY-4.0: https://docs.manabrew.app/protocol/
"""
