bodyguard:
  side: village
  description: Each night, guard another player. If the pack attacks them, you go out in their place.
  night: {does: guard, dies_instead: yes}
  lines: {recap: "{a} sleeps at the door of {b}."}
alpha:
  name: Alpha Wolf
  like: werewolf
  description: You hunt with the pack, and the Seer takes you for a villager.
  seen_as: village
elder:
  name: Anciana
  side: village
  description: Your vote counts twice, and you survive one attack.
  votes: 2
  survives: attack
seer: {name: Detective}
unused: {like: hunter}
