"""The day, conducted from the board alone. Nothing here can reach a secret."""
