"""Magic itself. It knows no cryptography, and never sees a card nobody has opened."""
