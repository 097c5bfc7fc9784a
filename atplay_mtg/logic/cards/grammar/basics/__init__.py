"""Words, noun phrases, amounts and conditions."""
