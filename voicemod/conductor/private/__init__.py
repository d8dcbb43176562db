"""The hidden game, and the channels and steps by which one player deals with it."""
