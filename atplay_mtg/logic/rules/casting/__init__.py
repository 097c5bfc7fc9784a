"""Playing lands, casting spells and activating abilities."""
