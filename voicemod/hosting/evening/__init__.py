"""An evening of games: who plays, with which cards and rules, and the scores. Only `store` touches a file."""
