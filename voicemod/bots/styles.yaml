# The styles of deck. A style always has its `core`, and takes other special cards from its `pool`, earlier
# ones first. `specials` is how many it has, at least and at most: a number, plus one for every so many players.
# With `plain_wolf` one of its wolves is a Werewolf. With `even`, its decks in starts.yaml aim at even odds, and
# otherwise at those of its first.
# Their names are in each language's listing.yaml.
styles:
  first-game:
    core: [seer]
    pool: [sentinel, hunter, mayor, baker, twinkle_toes, influencer, cub, optimist, preacher]
    specials: {least: [1, 10], most: [3, 8]}
    plain_wolf: true
    even: true
  classic:
    core: [seer]
    pool: [sentinel, hunter, cub, mayor, preacher, governor, siren, assistant_seer, deadliest, baker, influencer,
      preachers_wife, twinkle_toes, loyalist, optimist, spy, ai, auditor, ring_bearer]
    specials: {least: [2, 4], most: [3, 3]}
    even: true
  wedding-chaos:
    core: [bride, groom]
    pool: [cult_leader, baby, actress, seer, nemesis, siren, preacher, hunter, lone_wolf, copycat, ai, deadliest,
      cryptographer, optimist, preachers_wife, advocate, loyalist, russian_spy, cub, twinkle_toes, influencer,
      governor, auditor, mayor, baker, spy, sentinel, assistant_seer, ring_bearer]
    specials: {least: [2, 2], most: [5, 2]}

# A table of up to so many players loses nobody before its first day: there is no first attack, and none of these cards.
small: {players: 6, without: [spy, deadliest]}

# The Actress's pile has the first two of these that are free, and a Werewolf.
spare: [sentinel, hunter, governor, mayor, twinkle_toes, villager, villager]

# Roughly what a card does to the log-odds of a village win among 12 bots. It only says which deck to try next.
pulls:
  {preacher: -1.4, bride: -0.4, cub: -0.4, cult_leader: -0.4, actress: -0.1, redshirt: -0.1, ring_bearer: -0.1,
  loyalist: 0.1, preachers_wife: 0.1, advocate: 0.2, ai: 0.2, influencer: 0.2, nemesis: 0.2, auditor: 0.3, copycat: 0.3,
  cryptographer: 0.3, governor: 0.3, mayor: 0.3, russian_spy: 0.3, assistant_seer: 0.4, baby: 0.5, baker: 0.5,
  hunter: 0.5, seer: 0.7, sentinel: 0.7, twinkle_toes: 0.7, spy: 0.8}
