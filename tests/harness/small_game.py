"""The shortest game: one night, one day, and the village wins."""

from tests.harness.short_games import deal_of

DEAL = deal_of("seer werewolf", players=5)
NIGHT = ["seer Ben", "werewolves Dev", "dawn"]
DAY = ["nominate Ana Ben", "second Cleo", "vote Ana Cleo Eli"]
WINNERS = "The winners are Ana, Cleo, Dev and Eli."
