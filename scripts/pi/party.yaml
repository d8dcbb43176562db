# Put beside settings.yaml, this is the table that the Pi lays. The names are in guests.txt, beside this file.
players: guests.txt

# Lay out these paper cards, and make up the numbers with werewolves and villagers.
deck: [Seer, Sentinel, Hunter]
