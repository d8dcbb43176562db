"""The questions before a game: who plays, with which cards, and whether they can be heard."""
