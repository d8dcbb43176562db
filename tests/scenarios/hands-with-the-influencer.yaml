about: In a count of hands the Influencer weighs three only if named, and a named hand shows its breach.
players: {Ana: werewolf, Ben: influencer, Cleo: optimist, Dev: villager, Eli: villager, Fay: villager}
moves:
- dawn
- influencer Ben
- nominate Ben Dev
- second Cleo
- hands 6
- hands 0 Ben
- hands 4
- nominate Ben Ana
- second Cleo
- hands 3 Ben Cleo
expect:
  refused: [5, 6]
  out: [Ana]
  breaches: [Cleo]
