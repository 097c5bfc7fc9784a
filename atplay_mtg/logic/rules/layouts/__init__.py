"""Cards with more than one face, or with text that comes in stages."""
