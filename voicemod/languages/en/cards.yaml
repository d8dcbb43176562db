# The words of the cards in roles.yaml. docs/own-cards.md explains the keys, and any script may replace a card's lines.
# `short` is what lines call a card. A power has a `label` for menus, and `wordings` and `deeds`: see docs/dev/wordings.md.

villager:
  name: Villager
  plural: Villagers
  description: You have a voice and a vote. Find the wolves before they find you.

werewolf:
  name: Werewolf
  plural: Werewolves
  description: Each night you wake with the pack and agree on one victim. By day, pass for a villager.
  lines:
    open: "Werewolves, open your eyes."
    ask:
      - "Agree on one victim, who is not one of you."
      - "Who is on the menu? Agree on one victim outside the pack."
      - "The village lies still. Agree on one victim outside the pack."
    meet: "Look at one another. There is no hunting tonight."
    close: "Werewolves, close your eyes."
    pack: "The pack: {names}."

actress:
  name: Actress
  description: >-
    Once, by day, show this card and trade it for the top spare card. The new card stays secret, and you
    take its side.
  label: Trade the Actress's card
  wordings: ["{0} is the Actress (|and draws)"]
  deeds:
    - "(draw|swap|trade|change|switch|exchange|take|get|want|pick|like) [in] [new|another|fresh|different|spare] [card|role|part|it] [for [a] (new|spare) [one|card]]"
    - "draw from [the] (spare|spares|deck) [pile|cards]"
  lines:
    request: "{a} wants to play the Actress, and draw a new card."
    used: "{a} is the Actress, and leaves the stage to change. The new part is a secret."
    drawn: "You are now {card}."

advocate:
  name: Advocate
  description: >-
    Once, after you are out, give the final defence in the place of the accused. Speak of the accused
    alone, and hint at nobody else.
  label: Defend as the Advocate
  wordings: ["{0} is the Advocate (|and defends)"]
  deeds:
    - "(defend|speak|plead|speak up|stand up) [for] [{player}|accused]"
    - "(give|make|take [over]|do) [final] defence"
  lines:
    offer: "If the Advocate is out, the final defence is there for the asking."
    request: "{a} wants to play the Advocate."
    used: "{a} is the Advocate, and speaks from beyond for {b}. Not a hint about anyone else."

ai:
  name: Artificial Intelligence
  description: You survive your first conviction, and from that moment you are on the wolves' side and wake with them.
  lines:
    turned: "You are on the wolves' side now. Wake with the pack."

assistant_seer:
  name: Assistant Seer
  description: Once the Seer is out, you wake at the Seer's call and use her sight.

auditor:
  name: Auditor
  description: >-
    If convicted, call out four numbers: non-wolves out, wolves out, non-wolves living, wolves living,
    with yourself as living. All right, and you survive, unless you have become a wolf.
  lines:
    offer: "{a}, an Auditor would now call four numbers: non-wolves out, wolves out, non-wolves living, wolves living."
    saved: "The books balance. {a} is the Auditor, and walks free."

baby:
  name: Baby
  description: Once a game, cry at any moment of the night. Everyone wakes, and the calls still to come are lost.
  label: The Baby cries
  wordings: ["the baby cries", "baby cries"]
  deeds:
    - "(cry|wail|scream|waah|wah)"
  lines:
    used: "Waaah! A baby is crying! Whoever is awake, close your eyes."

baker:
  name: Baker
  description: Once a game, feed the wolves at night. Everyone hears of it, and the pack does not wake that night.
  lines:
    open: "Baker, open your eyes."
    ask: "Do you feed the wolves tonight? One is yes."
    close: "Baker, close your eyes."
    fed: "The smell of fresh bread! The wolves are fed, and will not hunt tonight."

bride:
  name: Bride
  description: You learn who the Groom is. You are no wolf, but you win only if you and he are the last two living.
  lines:
    open: "Bride and Groom, open your eyes."
    ask: "Find each other, and remember that face."
    close: "Bride and Groom, close your eyes."
    groom: "Your Groom is {a}."
    bride: "Your Bride is {a}."
    ending: "Only the Bride and the Groom are left. At last, a quiet wedding."

copycat:
  name: Copycat
  description: >-
    Whenever someone else claims a special card, claim the same card within a minute of the latest claim,
    or you are shown and go out.
  lines:
    owe: "You owe a claim of {card}."
    out: "{a} missed a cue, and is out."

cryptographer:
  name: Cryptographer
  description: Once you are out, you may say one letter, one time, at the very start of each day.
  label: Give the Cryptographer's letter
  wordings: ["{0} is the Cryptographer and says {1}"]
  deeds:
    - "(say|give|choose|pick|letter|clue|hint) [letter] [is] {1}"
    - "(say|give|have) [a|my] (letter|clue)"
  lines:
    offer: "Silence, please. If the Cryptographer is out, he may give us one letter."
    request: "{a} wants to play the Cryptographer."
    used: "{a} is the Cryptographer. You have had your letter, and it will not be repeated."

cub:
  name: Werewolf Cub
  description: You hunt with the pack, and you survive your first conviction.

cult_leader:
  name: Cult Leader
  description: >-
    Each night, recruit one player, who is not told. You win alone, even when out, if everyone living is
    in your cult, and in no other way.
  lines:
    open: "Cult Leader, open your eyes."
    ask:
      - "Choose a recruit who is not yet one of yours."
      - "Whom will you gather in? Someone new."
    close: "Cult Leader, close your eyes."
    members: "Your living cult: {names}."
    ending: "Everyone left is in the cult, and none of them knew it."

deadliest:
  name: Deadliest Werewolf in the World
  short: Deadliest Werewolf
  description: You hunt with the pack. By day you may show this card and strike a player out. You go out too.
  label: Strike as the Deadliest Werewolf
  wordings: ["{0} is the Deadliest Werewolf and strikes {1}", "{0} strikes {1}"]
  deeds:
    - "(strike|kill|attack|take|eat|bite|maul|devour|eliminate|murder|choose|pick|target|destroy|want|get|drag|bring|go for|leap at|pounce on) [out|down] {1} [out|down|dead] [with (me|him|her|them)]"
    - "{1} (die|is (dead|out)|(go|come) [down|out] with (me|him|her))"
    - "((victim|target) is|goodbye) {1}"
  lines:
    request: "{a} wants to play the Deadliest Werewolf, and strike {b}."
    used: "{a} is the Deadliest Werewolf in the World, and leaps at {b}!"
    struck: "{a} never stood a chance, and is out."
    spent: "The leap was fatal. {a} is out."

governor:
  name: Governor
  description: Once, show this card to halt a trial. It counts as a failed trial.
  label: Halt the trial as the Governor
  wordings: ["{0} is the Governor (|and stops the trial)"]
  deeds:
    - "(pardon|spare|save|free|release|acquit|reprieve|protect) [{player}|accused]"
    - "(stop|halt|end|cancel|call off|veto|block|dismiss|overrule|throw out|shut down|quash) [trial|vote|it|case|execution] [{player}]"
    - "(grant|issue|give|offer) [{player}] (pardon|clemency|reprieve|mercy|stay) [{player}]"
    - "(call (it|trial) off|let ({player}|him|her|them) (go|off|live)|trial is (over|off|cancelled)|{player} (goes free|is (pardoned|free|spared)))"
  lines:
    request: "{a} wants to play the Governor, and halt this trial."
    used: "{a} is the Governor, and pardons {b}. The trial has failed."

groom:
  name: Groom
  description: You hunt with the pack and learn who the Bride is. You win only if you and she are the last two living.

hunter:
  name: Hunter
  description: When you go out, however it happens, you are shown and may shoot one player out.
  label: Shoot
  wordings: ["I shoot {0}", "the Hunter shoots {0}"]
  deeds:
    - "(shoot|kill|fire at|aim at|gun down|blast|take (out|down)) {0} [dead]"
    - "(take|bring|drag) {0} [down|out] with me"
    - "(bullet|shot|arrow|gun|this one) (is for|goes to|is aimed at|has) {0}"
    - "{0} (get (it|the bullet)|die|is dead|(go|come) [down] with me|go down)"
    - "(bang|goodbye|bye) {0}"
  lines:
    offer: "{a}, you have one last shot. Whom do you shoot?"
    request: "The Hunter shoots {a}."
    decline: "The Hunter shoots nobody."
    shot: "Bang! {a} is out."
    declined: "The Hunter lowers the gun."

influencer:
  name: Social Media Influencer
  description: Show this card by day, and from then on your vote counts three times.
  short: Influencer
  label: Show the Influencer
  wordings: ["{0} is the Influencer"]
  deeds:
    - "[vote|hand] (count|is worth|worth) [as|for] (three|3|triple|thrice) [times|votes]"
    - "(get|want|have|take|use|claim) (three|3|triple|extra) votes"
    - "(triple [my|his|her] vote|go (live|viral|public))"
  lines:
    request: "{a} wants to play the Influencer."
    used: "{a} is the Influencer, and has followers. That hand now counts as three."

lone_wolf:
  name: Lone Wolf
  description: You hunt with the pack, but you win only as the last one living.
  lines:
    ending: "One howl, and nobody left to answer it. The Lone Wolf has the village to herself."

loyalist:
  name: Loyalist
  description: However you vote in your first trial, guilty or spare, you must vote so in every trial after.
  lines:
    first: "Your first vote binds you for the whole game."
    guilty: "Your duty: vote guilty."
    spare: "Your duty: vote to spare."
    honour: "Your duty: vote as you did the first time."

mayor:
  name: Mayor
  description: Once, outside a trial, show this card to put anyone on trial at once.
  label: Call a trial as the Mayor
  wordings: ["{0} is the Mayor and tries {1}"]
  deeds:
    - "<on_trial>"
    - "(order|call|demand|declare|start|force|open) [immediate|instant] trial [(for|of|against) {1}]"
  lines:
    request: "{a} wants to play the Mayor, and put {b} on trial."
    used: "{a} is the Mayor, and needs no second."

nemesis:
  name: Nemesis
  description: On the first night, make two players enemies. Neither can win while the other is living.
  lines:
    open: "Nemesis, open your eyes."
    ask: "Choose two different players to be enemies. You may be one."
    tap: "Nemesis, tap the two enemies on the shoulder."
    meet: "If you were just tapped, look up and meet your enemy."
    close: "Nemesis, and any enemies, close your eyes."
    enemy: "Your enemy is {a}. You win only if your enemy is out."

optimist:
  name: Optimist
  description: You believe the best of everyone, and must always vote to spare.
  lines:
    duty: "Your duty: vote to spare."

preacher:
  name: Preacher
  description: You hunt with the pack. Once a game, at night, turn a non-wolf to the wolves' side. They keep their card.
  lines:
    open: "Preacher, open your eyes."
    ask:
      - "Once a game, you may convert someone who is not a wolf. Whom, if anyone?"
      - "If you still have your sermon, choose someone who is not a wolf."
    tap: "If you converted someone, tap their shoulder. Whoever is tapped wakes with the wolves from now on."
    close: "Preacher, close your eyes."
    converted: "You have been converted. You keep your card, but wake and win with the wolves."

preachers_wife:
  name: Preacher's Wife
  description: You hunt with the pack. Once a game, move its attack to a different player, even a wolf, but not yourself.
  lines:
    open: "Preacher's Wife, open your eyes."
    ask: "Once a game, you may turn the attack on someone else, but not yourself. Whom, if anyone?"
    close: "Preacher's Wife, close your eyes."
    victim: "The pack chose {a}."

redshirt:
  name: Redshirt
  description: If you are the very first player out, you win alone and the game ends. Otherwise you are with the village.
  lines:
    ending: "First to fall, exactly as planned. The Redshirt ends the game."

ring_bearer:
  name: Ring Bearer
  description: On the first night, bind two players. When one goes out, so does the other.
  lines:
    open: "Ring Bearer, open your eyes."
    ask: "Choose two different players to bind together. You may be one."
    tap: "Ring Bearer, tap those two on the shoulder."
    meet: "If you were just tapped, look up and find your partner."
    close: "Ring Bearer, and any partners, close your eyes."
    bound: "You are bound to {a}. If one of you goes out, so does the other."
    grief: "{a} wore the other ring, and is out with a broken heart. Die as dramatically as you can."

russian_spy:
  name: Russian Spy
  description: Each night, pick another player and learn whether they are the acting Seer.
  lines:
    open: "Russian Spy, open your eyes."
    ask: "Choose another player. Are they the Seer?"
    guess: "Then Enter, and your guess: one for the Seer, zero for not."
    close: "Russian Spy, close your eyes."
    yes: "{a} is the Seer."
    no: "{a} is not the Seer."

seer:
  name: Seer
  description: Each night, pick another player and learn whether they are on the wolves' side.
  lines:
    open: "Seer, open your eyes."
    ask:
      - "Choose another player, and see what they are."
      - "Whose heart will you read? Anyone's but your own."
      - "The mist is clearing. Choose another player."
    guess: "Then Enter, and your guess: one for wolf, zero for not."
    close: "Seer, close your eyes."
    yes: "{a} is a wolf."
    no: "{a} is not a wolf."

sentinel:
  name: Sentinel
  description: Each night, guard one player from the pack, yourself included. You can guard each player only once.
  lines:
    open: "Sentinel, open your eyes."
    ask:
      - "Guard someone whom you have never guarded. It may be you."
      - "At whose door will you stand? Never the same door twice."
    close: "Sentinel, close your eyes."

siren:
  name: Siren
  description: >-
    You hunt with the pack. Each night, enthrall a player, who must sing all they say the next day. Never
    the same player two nights running.
  lines:
    open: "Siren, open your eyes."
    ask: "Who will sing tomorrow? Anyone but last night's choice."
    close: "Siren, close your eyes."
    sings: "{a} has heard the Siren, and must sing every word today."

spy:
  name: Spy
  description: You may peek while the wolves are awake. If they catch you at it, you are out at dawn.
  label: Report a peeker
  wordings: ["we caught {0}"]
  deeds:
    - "(catch|see|spot|report) {0} [peeking|looking|spying]"
    - "{0} (peek|is (peeking|looking|spying))"
  lines:
    open: "Spy, listen closely."
    ask: "On any night, you may peek while the wolves are awake."
    close: "Wolves, if you see a peeker, key star and their seat before your victim. Be wrong, and your attack fails."
    reported: "You report {a} for peeking."

twinkle_toes:
  name: Twinkle Toes
  description: You dance away from one attack, by the pack or by the Deadliest Werewolf. Nothing else misses you.
  lines:
    called: "Twinkle Toes"

# Extra cards, from ordinary Werewolf

doctor:
  name: Doctor
  description: Each night, guard one player from the pack, yourself included. Never the same player two nights running.
  lines:
    ask:
      - "Who gets a house call? Anyone but last night's patient."
      - "Choose a patient to guard. It may be you, but not last night's."

mason:
  name: Mason
  plural: Masons
  description: On the first night you meet the other Masons, and so know players whom you can trust.

tanner:
  name: Tanner
  description: You have had enough of this village. If it convicts you, you win alone. You win in no other way.

witch:
  name: Witch
  description: >-
    Each night you learn the pack's victim. Once a game you may heal that player, and once a game poison any player
    but yourself.
  lines:
    heal.label: Heal
    heal.ask: "Once a game, you may heal the pack's victim. Do you? One is yes."
    heal.ask.all_phones: "Once a game, you may heal the pack's victim. Do you?"
    heal.recap: "{a} heals {b}."
    poison.label: Poison
    poison.ask: "Once a game, you may poison someone, but not yourself. Whom, if anyone?"
    poison.recap: "{a} poisons {b}."
