"""Records, their proofs, and what they add up to. Nothing here touches the network."""
