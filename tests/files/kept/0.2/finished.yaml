players:
  Ana: alpha
  Ben: witch
  Cleo: seer
  Dev: bodyguard
  Eli: elder
  Fay: mason
  Gus: mason
rules:
  reveal: role
  first_night_kill: true
  parity: true
  start: day
  failed_trials: 1
cards:
  alpha:
    name: Alpha Wolf
    like: werewolf
    description: 'You hunt with the pack, and the Seer takes you for a villager.'
    seen_as: village
  bodyguard:
    name: Bodyguard
    side: village
    description: 'Each night, guard another player. If the pack attacks them, you go out in their place.'
    night:
      does: guard
      dies_instead: 'yes'
    lines:
      recap: '{a} sleeps at the door of {b}.'
  elder:
    name: Anciana
    side: village
    description: 'Your vote counts twice, and you survive one attack.'
    votes: '2'
    survives: attack
  seer:
    name: Detective
moves:
- nominate Ben Ana
- second Cleo
- vote Ben Eli
- seer Ana
- bodyguard Cleo
- werewolves Cleo
- poison Gus
- dawn
- dusk
- werewolves Ben
- heal
- dawn
- nominate Ben Ana
- second Cleo
- vote Ben Cleo Eli
