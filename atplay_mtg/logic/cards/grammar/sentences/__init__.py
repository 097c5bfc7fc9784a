"""How instructions join into sentences and abilities."""
