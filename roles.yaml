# What each card does. An entry is written as a host's own card is: see docs/own-cards.md. The printed cards have some
# more keys, which docs/dev/code.md explains. A card's name, description and lines are in each language's cards.yaml,
# such as voicemod/languages/en/cards.yaml.

villager:
  side: village
  printed: true
  plain: true

werewolf:
  side: wolf
  printed: true
  module: true
  plain: true
  night: {takes: player, whom: non_wolves}
  call: {id: werewolves, order: 110, window: 2, always: true}

actress:
  side: village
  printed: true
  module: true
  unique: true
  limits: {spare: false, draws: true}
  power:
    when: any

advocate:
  side: village
  printed: true
  module: true
  power:
    when: defence
    out: true

ai:
  side: village
  printed: true
  survives: {what: conviction, then: joins_wolves}

assistant_seer:
  side: village
  printed: true
  unique: true
  heir_of: seer
  limits: {needs: [seer]}

auditor:
  side: village
  printed: true
  module: true
  unique: true
  plea: 4

baby:
  side: village
  printed: true
  module: true
  unique: true
  power:
    when: night
    key: "+"

baker:
  side: village
  printed: true
  module: true
  unique: true
  night: {takes: yesno}
  call: {order: 10}

bride:
  side: village
  printed: true
  module: true
  unique: true
  limits: {spare: false, needs: [groom]}
  night: {takes: nothing, nights: first}
  call: {id: couple, order: 30}
  ending: {id: couple, rank: 40}
  wins_with: nobody

copycat:
  side: village
  printed: true
  module: true
  unique: true
  clock: 60

cryptographer:
  side: village
  printed: true
  module: true
  power:
    when: dawn
    out: true
    again: true
    takes: letter

cub:
  side: wolf
  printed: true
  survives: conviction

cult_leader:
  side: village
  printed: true
  module: true
  unique: true
  limits: {spare: false}
  night: {takes: player}
  call: {order: 90}
  ending: {id: cult, rank: 30}
  wins_with: nobody

deadliest:
  side: wolf
  printed: true
  module: true
  power:
    when: any
    takes: player

governor:
  side: village
  printed: true
  module: true
  power:
    when: trial

groom:
  side: wolf
  printed: true
  unique: true
  limits: {spare: false, needs: [bride]}
  wins_with: nobody

hunter:
  side: village
  printed: true
  module: true
  power:
    when: shot
    takes: player

influencer:
  side: village
  printed: true
  votes: 3
  day: show

lone_wolf:
  side: wolf
  printed: true
  wins_alone: last_living

loyalist:
  side: village
  printed: true
  module: true

mayor:
  side: village
  printed: true
  module: true
  power:
    when: day
    takes: player
    self: true

nemesis:
  side: village
  printed: true
  module: true
  limits: {spare: false}
  night: {takes: pair, nights: first, news: true}
  call: {order: 50}

optimist:
  side: village
  printed: true
  module: true

preacher:
  side: wolf
  printed: true
  night: {does: convert, uses: 1}
  call: {order: 100}

preachers_wife:
  side: wolf
  printed: true
  module: true
  unique: true
  night: {takes: player, whom: others, uses: 1}
  call: {order: 120, hunts: true}

redshirt:
  side: village
  printed: true
  wins_alone: first_out
  wins_with: side

ring_bearer:
  side: village
  printed: true
  limits: {spare: false, clashes: [bride, groom]}
  night: bind
  call: {order: 40}

russian_spy:
  side: village
  printed: true
  night: {does: inspect, finds: seer}
  call: {order: 70}

seer:
  side: village
  printed: true
  night: inspect
  call: {order: 20}

sentinel:
  side: village
  printed: true
  night: {does: guard, again: never}
  call: {order: 80}

siren:
  side: wolf
  printed: true
  module: true
  unique: true
  night: {takes: player, again: not_next_night}
  call: {order: 130}

spy:
  side: village
  printed: true
  module: true
  unique: true
  night: {takes: nothing, nights: first}
  call: {order: 60, window: 0}
  power:
    verb: caught
    when: call
    call: werewolves
    takes: player
    again: true
    key: "*"

twinkle_toes:
  side: village
  printed: true
  survives: attack

# Extra cards, from ordinary Werewolf

doctor:
  side: village
  night: {does: guard, again: not_next_night}
  wakes_after: sentinel

mason:
  side: village
  night: meet
  wakes_after: bride

tanner:
  side: village
  wins_alone: convicted

witch:
  side: village
  night:
    - {name: heal, does: guard, whom: victim, uses: 1}
    - {name: poison, does: kill, uses: 1}
  wakes_after: preachers_wife
