"""Magic: The Gathering over AT Protocol, with no game server and nobody to trust."""
