# A whole script, with no `extends`, as the release took one.
lines:
  and: and
  card.plain: a {name}
  card.special: the {name}
  dealt: You are {card}. {about}
  night.first: Night falls on the village. Everyone, close your eyes, and pat your knees.
  night.falls: Night {n}. Bar the doors, close your eyes, and pat your knees.
  dawn: The sun is up. Everyone, open your eyes.
  dawn.quiet: Count the chairs. Nobody went out in the night.
  day.begins: Day {n}. Talk it over.
  dusk: The day ends with no conviction.
  nominated: '{a} nominates {b}. Is there a second?'
  seconded: '{a} seconds.'
  claimed: '{a} claims to be {card}.'
  lapsed: The claims are closed.
  trial.begins: '{a} is on trial.'
  trial.failed: One more failed trial, and night falls.
  trial.last_failed: That makes two failed trials. The day is over.
  trial.dropped: The trial is dropped.
  vote.spared: '{n} of {m}. {a} is spared.'
  vote.convicted: '{n} of {m}. {a} is convicted.'
  out.night: '{a} did not live to see the morning.'
  out.convicted: The village has spoken. {a} is out.
  out.left: '{a} has to leave us, and is out.'
  reveal.card: '{a} was {card}.'
  reveal.card_wolf: '{a} was {card}, on the wolves'' side.'
  reveal.card_village: '{a} was {card}, and no wolf.'
  reveal.wolf: '{a} was on the wolves'' side.'
  reveal.village: '{a} was no wolf.'
  survivor.hidden: And yet, {a} survives.
  survivor.shown: And yet, {a} survives, being {card}.
  ending.nobody: The wind blows through an empty village. Nobody is left.
  ending.village: The last wolf is gone. The village wins!
  ending.wolves: Only wolves are left. The pack wins!
  ending.struck: But {a} has a living enemy, and does not win.
  winners.none: There is no winner.
  winners.one: The winner is {a}.
  winners.many: The winners are {names}.
  refused.again: You cannot choose that player again.
  refused.count: There are not that many hands.
  refused.garbled: I did not understand that.
  refused.no_hunting: There is no hunting tonight.
  refused.no_nomination: Nobody has made that nomination.
  refused.no_such_player: There is no such player.
  refused.no_victim: The pack chose nobody, so there is nothing to move.
  refused.not_living: That player is out.
  refused.not_now: That cannot be done now.
  refused.not_offered: That is not one of the choices.
  refused.not_yours: That is not your card.
  refused.own_nomination: Somebody else must second it.
  refused.self: It must be somebody else.
  refused.spent: That power is spent.
  refused.twice: Name each player only once.
  refused.wolf: It must be somebody who is no wolf.
  welcome: Welcome to Wedding Werewolf. I am your moderator.
  welcome.demo: Welcome to Wedding Werewolf. Six bots will now play a short game, and I will moderate.
  lobby: Take your seat on your phone, if you have one. Press Enter when everyone is in.
  lobby.address: 'On your phone, open this address: {text}.'
  seats: 'The seats are:'
  seats.one: '{n}, {a}.'
  deck: 'In the deck:'
  deck.spare: 'The spare cards:'
  deck.card: '{text}.'
  intro.story: There are wolves among you. Each night they take a victim. Each day you may convict a suspect.
  intro.goal: The village wins when no wolf is left. The wolves win when nobody else is.
  intro.night: At night, keep your eyes shut until I call your card. Then key a seat number, in silence.
  intro.day: By day, one of you nominates, another seconds, and you all vote. More than half convicts.
  intro.voice: Talk to me by starting with the word moderator, or use the keys. Zero is help.
  intro.more: Ask me at any time what a card does.
  intro.card: '{name}. {about}'
  practice.keys: A practice round. Key the seat of {a}, then Enter.
  practice.voice: 'Now say: moderator, {a} nominates {b}. Or press Enter to skip.'
  practice.good: Just so.
  practice.seat: '{a} has seat {n}.'
  practice.done: That was only practice. Now for the real thing.
  deal.phones: If you have a phone, hold the card on it to see who you are.
  deal.screen: '{a}, take the screen, and press Enter to see your card.'
  deal.hide: Press Enter to hide it.
  deal.earbud: '{a}, press Enter to hear your card.'
  deal.heard: Press Enter when you have heard it.
  deal.fixed: The cards are dealt.
  deal.ready: Put the keys where all can reach them. Press Enter for the first night.
  paper.deal: Shuffle those cards, deal one each, and look in secret. Then press Enter.
  paper.sleep: A roll call. Everyone, close your eyes, and pat your knees.
  paper.call: If you hold {card}, open your eyes, and key your own seat.
  paper.several: Each of you in turn, with Enter in between.
  paper.close: Close your eyes.
  paper.again: That did not add up. Open your eyes, check your cards and seats, and press Enter.
  paper.done: That adds up. Open your eyes.
  paper.take: '{a}, take the spare card.'
  paper.draw: '{a}, draw the top spare card. Cover the keys, and key its number.'
  paper.option: '{n}, {name}.'
  night.keys: When I call you, key a seat number. The dot takes it back.
  night.guesses: I will say only right or wrong, so vary your guesses.
  night.eyes_open: If you have a phone, you may keep your eyes on it, and on nothing else. Tap something in every call.
  night.no_peeking: With eyes open and choices on phones, {card} has little to peek at.
  night.switch: With a switch, press when I read the name that you want.
  night.voice: You may also whisper your choice. Your neighbours may hear it.
  night.cry: The plus key, or the space bar, is the Baby's cry.
  night.out_shut: Players who are out, keep your eyes shut too.
  night.news: Everyone, look at your own phone, or listen to your earbud. Then close your eyes.
  night.right: Right.
  night.wrong: Wrong.
  night.how.player: Key a seat number. The dot takes it back.
  night.how.pair: Key a seat, Enter, and another seat.
  night.how.yesno: Key 1 for yes, or 0 for no.
  night.how.answer: The answer comes here when the time is up.
  night.scan.choice: 'Your choice:'
  night.scan.next: 'And:'
  night.no_answer: There is no answer.
  night.half: '{a}, and who else?'
  night.pick: '{a} picks {b}.'
  night.reporting: You will report {a}. Now choose the victim.
  night.pretend: This is not your call. Tap anything.
  night.picked: You choose {names}.
  night.agreed: You choose yes.
  night.passed: You pass.
  ask.nominator: Who nominates?
  ask.nominee: Who is accused?
  ask.seconder: Who seconds?
  ask.trial: Whose trial?
  ask.hands: How many hands for guilty?
  ask.voters: Who votes guilty?
  ask.ballot: Guilty?
  ask.heavy: Is the hand of {a} among them?
  ask.who: Who?
  ask.claimant: Who claims?
  ask.looker: Who wants a look?
  ask.leaver: Who is leaving?
  ask.holder: Who has that card?
  ask.power: Which card is used?
  ask.command: Which command?
  ask.whom: On whom?
  ask.card: Which card?
  ask.letter: Which letter?
  ask.night: Yes or no?
  ask.guess: Your guess?
  ask.plea.0: How many non-wolves are out?
  ask.plea.1: How many wolves are out?
  ask.plea.2: How many non-wolves are living?
  ask.plea.3: How many wolves are living?
  ask.between: '{text} or {other}?'
  ask.between.seats: '{a}, seat {n}? Or {b}, seat {m}?'
  ask.option: '{n}, {text}.'
  ask.again: Sorry, once more?
  ask.keys: I cannot make it out. Please use the keys. Zero is help.
  ask.keys.number: I cannot make it out. Key the number, then Enter.
  ask.keys.yesno: I cannot make it out. Key one for yes, or zero for no.
  ask.range: Give a number from 0 to {n}.
  ask.dropped: Never mind.
  confirm: Is that right?
  confirm.keys: Is that right? Say yes or no, or key one or zero.
  confirm.hands: '{n} guilty, of {m}.'
  confirm.weight: That weighs {n}.
  confirm.vote: 'Guilty: {names}.'
  confirm.nobody: Nobody votes guilty.
  confirm.phones: With the phones, {n} guilty, of {m}.
  confirm.convicts: That convicts {a}.
  confirm.spares: That spares {a}.
  confirm.plea: '{numbers}.'
  confirm.dusk: End the day with no conviction.
  confirm.leave: '{a} leaves, and is out.'
  confirm.quit: End this game, with no winner.
  confirm.undo: 'I would take this back:'
  confirm.undo.shown: A card or a side was shown, and I cannot make you forget it.
  power.keys: '{a}, cover the keys. One to do it, zero not to.'
  power.switch: '{a}, cover the switch, and press at yes to do it.'
  power.phone: '{a}, confirm on your phone.'
  power.question: Do you use this card?
  power.nothing: Nothing happens.
  power.letter: The letter is {text}.
  look: '{a} takes a private look. Everyone else, look away.'
  look.phone: '{a}, hold the card on your phone.'
  look.none: '{a}, I have no way to show it to you alone.'
  undo.nominated: '{a} nominates {b}.'
  undo.done: Taken back.
  undo.nothing: There is nothing to take back. A night cannot be reopened.
  vote.defence: '{a}, your final defence.'
  vote.countdown: Hands up for guilty. Three, two, one, vote!
  vote.phones: If you vote on a phone, keep your hand down.
  time.day: One minute of daylight is left.
  time.day.over: The sun is setting. Shall I end the day?
  time.trial: Half a minute until the vote.
  time.shot: Fifteen seconds, Hunter.
  time.claims: Any more claims?
  time.more: You have more time.
  time.away: Nobody answers, so I will wait.
  help.day: 'Say moderator, and then, for example: {a} nominates {b}. Or: end the day.'
  help.trial: 'Say moderator, and then: call the vote. Or give the count, such as: three guilty.'
  help.keys: 'On the keys:'
  help.key: '{text}, {other}.'
  key.*: star
  key./: slash
  key.+: plus
  alive: 'Still in: {names}.'
  status.shown: '{a} has been shown as {card}.'
  status.day: It is day {n}.
  status.night: It is night {n}. Everyone, close your eyes, and pat your knees.
  status.nominated: '{a} has nominated {b}.'
  status.failed: One trial has failed today.
  status.sings: '{a} must sing today.'
  resumed: We go on where we left off.
  paused: Paused. Say moderator, resume, or press slash.
  paused.night: Paused. Whoever is awake, close your eyes. To go on, press slash.
  unpaused: We go on.
  unpaused.night: We go on. Everyone, close your eyes, and pat your knees.
  interrupted: Press Control C again to stop. The game is saved.
  phone.taken: '{a} is on a phone.'
  phone.asked: A phone asks for the seat of {a}. If it is somebody else's, pause the game now.
  phone.moved: The seat of {a} has moved to another phone.
  phone.freed: '{a} is back on the shared keys.'
  lost.microphone: I have no microphone. Please use the keys.
  lost.hearing: I cannot hear just now. Please use the keys.
  lost.speaker: I have no speaker. Please read the captions.
  lost.voice: I have lost my voice. Please read the captions.
  lost.earbud: An earbud is disconnected.
  lost.keypad: The keypad is disconnected.
  lost.disk: I cannot save the game. Check the disk and its free space, or go on without saving.
  lost.clock: This machine has been asleep.
  back.microphone: The microphone is back.
  back.hearing: I can hear again.
  back.speaker: The speaker is back.
  back.voice: My voice is back.
  back.earbud: The earbud is back.
  back.keypad: The keypad is back.
  back.clock: I am awake again.
  back.disk: The game is saved.
  over.quit: This game is over.
  over.menu: For another game, say moderator, again, or press one. Three finishes.
  over.goodbye: Thank you for playing. Sleep well.
  story.who: Here is who was who.
  story.was: '{a} was {card}.'
  story.became: '{a} began as {card}, and drew {text}.'
  story.villagers: 'The plain villagers: {names}.'
  story.turns: And here is what you did not see.
  story.breach: On day {n}, {a} voted against the duty of {card}.
  turn.chose.preacher: On night {n}, {a} converted {b}.
  turn.chose.preachers_wife: On night {n}, {a} turned the pack on {b}.
  turn.attack.guarded: On night {n}, the wolves came for {a}, and found a guard at the door.
  turn.caught: On night {n}, the wolves caught {a} peeking.
  turn.attack.escaped: On night {n}, {a} danced away from the wolves.
  turn.attack.failed: On night {n}, a false alarm among the wolves saved {a}.
  turn.ai.turned: On day {n}, the village made a wolf of {a}.
  turn.seer.yes: On night {n}, {a} saw the wolf in {b}.
  turn.russian_spy.yes: On night {n}, {a} found the Seer, {b}.
  turn.chose.ring_bearer: '{a} bound {b} to {c}.'
  turn.chose.nemesis: '{a} set {b} against {c}.'
  turn.chose.werewolf: On night {n}, the pack went for {b}.
  title.lobby: Take your seats
  title.deal: The deal
  title.night: Night {n}
  title.day: Day {n}
  title.trial: 'Day {n}: {a} is on trial'
  title.shot: The Hunter's shot
  title.over: The end
  title.won.village: The village wins
  title.won.wolves: The pack wins
  title.won: The game goes to {names}
  timer.call: Choose
  timer.day: Daylight
  timer.trial: Trial
  timer.defence: Defence
  timer.count: Count
  timer.shot: Shot
  timer.claims: Claims
  timer.wait: Time
  mark.accused: on trial
  mark.nominated: nominated
  mark.sings: sings
  mark.weight: '{n} votes'
  mark.guilty: votes guilty
  mark.spare: votes spare
  mark.voted: has voted
  mark.winner: winner
  side.wolf: wolf
  side.village: not a wolf
  choice.yes: 'Yes'
  choice.no: 'No'
  choice.go: Go on
  choice.nobody: Nobody
  choice.cancel: Cancel
  werewolf.open: Werewolves, open your eyes.
  werewolf.ask: Agree on one victim, who is not one of you.
  werewolf.meet: Look at one another. There is no hunting tonight.
  werewolf.close: Werewolves, close your eyes.
  werewolf.pack: 'The pack: {names}.'
  actress.request: '{a} would play the Actress, and draw a new card.'
  actress.used: '{a} is the Actress, and leaves the stage to change. The new part is a secret.'
  actress.drawn: You are now {card}.
  advocate.offer: If the Advocate is out, the final defence is there for the asking.
  advocate.request: '{a} would play the Advocate.'
  advocate.used: '{a} is the Advocate, and speaks from beyond for {b}. Not a hint about anyone else.'
  ai.turned: You are on the wolves' side now. Wake with the pack.
  auditor.offer: '{a}, an Auditor would now call four numbers: non-wolves out, wolves out, non-wolves living, wolves living.'
  auditor.saved: The books balance. {a} is the Auditor, and walks free.
  baby.used: Waaah! A baby is crying! Whoever is awake, close your eyes.
  baker.open: Baker, open your eyes.
  baker.ask: Do you feed the wolves tonight? One is yes.
  baker.close: Baker, close your eyes.
  baker.fed: The smell of fresh bread! The wolves are fed, and will not hunt tonight.
  bride.open: Bride and Groom, open your eyes.
  bride.ask: Find each other, and remember that face.
  bride.close: Bride and Groom, close your eyes.
  bride.groom: Your Groom is {a}.
  bride.bride: Your Bride is {a}.
  bride.ending: Only the Bride and the Groom are left. At last, a quiet wedding.
  copycat.owe: You owe a claim of {card}.
  copycat.out: '{a} missed a cue, and is out.'
  cryptographer.offer: Silence, please. If the Cryptographer is out, he may give us one letter.
  cryptographer.request: '{a} would play the Cryptographer.'
  cryptographer.used: '{a} is the Cryptographer. You have had your letter, and it will not be repeated.'
  cult_leader.open: Cult Leader, open your eyes.
  cult_leader.ask: Choose a recruit who is not yet one of yours.
  cult_leader.close: Cult Leader, close your eyes.
  cult_leader.members: 'Your living cult: {names}.'
  cult_leader.ending: Everyone left is in the cult, and none of them knew it.
  deadliest.request: '{a} would play the Deadliest Werewolf, and strike {b}.'
  deadliest.used: '{a} is the Deadliest Werewolf in the World, and leaps at {b}!'
  deadliest.struck: '{a} never stood a chance, and is out.'
  deadliest.spent: The leap was fatal. {a} is out.
  governor.request: '{a} would play the Governor, and halt this trial.'
  governor.used: '{a} is the Governor, and pardons {b}. The trial has failed.'
  hunter.offer: '{a}, you have one last shot. Whom do you shoot?'
  hunter.request: The Hunter shoots {a}.
  hunter.decline: The Hunter shoots nobody.
  hunter.shot: Bang! {a} is out.
  hunter.declined: The Hunter lowers the gun.
  influencer.request: '{a} would play the Influencer.'
  influencer.used: '{a} is the Influencer, and has followers. That hand now counts as three.'
  lone_wolf.ending: One howl, and nobody left to answer it. The Lone Wolf has the village to herself.
  loyalist.first: Your first vote binds you for the whole game.
  loyalist.guilty: 'Your duty: vote guilty.'
  loyalist.spare: 'Your duty: vote to spare.'
  loyalist.honour: 'Your duty: vote as you did the first time.'
  mayor.request: '{a} would play the Mayor, and put {b} on trial.'
  mayor.used: '{a} is the Mayor, and needs no second.'
  nemesis.open: Nemesis, open your eyes.
  nemesis.ask: Choose two different players to be enemies. You may be one.
  nemesis.tap: Nemesis, tap the two enemies on the shoulder.
  nemesis.meet: If you were just tapped, look up and meet your enemy.
  nemesis.close: Nemesis, and any enemies, close your eyes.
  nemesis.enemy: Your enemy is {a}. You win only if your enemy is out.
  optimist.duty: 'Your duty: vote to spare.'
  preacher.open: Preacher, open your eyes.
  preacher.ask: Once a game, you may convert someone who is no wolf. Whom, if anyone?
  preacher.tap: If you converted someone, tap their shoulder. Whoever is tapped wakes with the wolves from now on.
  preacher.close: Preacher, close your eyes.
  preacher.converted: You have been converted. You keep your card, but wake and win with the wolves.
  preachers_wife.open: Preacher's Wife, open your eyes.
  preachers_wife.ask: Once a game, you may turn the attack on someone else, but not yourself. Whom, if anyone?
  preachers_wife.close: Preacher's Wife, close your eyes.
  preachers_wife.victim: The pack chose {a}.
  redshirt.ending: First to fall, exactly as planned. The Redshirt ends the game.
  ring_bearer.open: Ring Bearer, open your eyes.
  ring_bearer.ask: Choose two different players to bind together. You may be one.
  ring_bearer.tap: Ring Bearer, tap those two on the shoulder.
  ring_bearer.meet: If you were just tapped, look up and find your partner.
  ring_bearer.close: Ring Bearer, and any partners, close your eyes.
  ring_bearer.bound: You are bound to {a}. If one of you goes out, so does the other.
  ring_bearer.grief: '{a} wore the other ring, and is out with a broken heart. Die as dramatically as you can.'
  russian_spy.open: Russian Spy, open your eyes.
  russian_spy.ask: Choose another player. Are they the Seer?
  russian_spy.guess: 'Then Enter, and your guess: one for the Seer, zero for not.'
  russian_spy.close: Russian Spy, close your eyes.
  russian_spy.yes: '{a} is the Seer.'
  russian_spy.no: '{a} is not the Seer.'
  seer.open: Seer, open your eyes.
  seer.ask: Choose another player, and see what they are.
  seer.guess: 'Then Enter, and your guess: one for wolf, zero for not.'
  seer.close: Seer, close your eyes.
  seer.yes: '{a} is a wolf.'
  seer.no: '{a} is not a wolf.'
  sentinel.open: Sentinel, open your eyes.
  sentinel.ask: Guard someone whom you have never guarded. It may be you.
  sentinel.close: Sentinel, close your eyes.
  siren.open: Siren, open your eyes.
  siren.ask: Who will sing tomorrow? Anyone but last night's choice.
  siren.close: Siren, close your eyes.
  siren.sings: '{a} has heard the Siren, and must sing every word today.'
  spy.open: Spy, listen closely.
  spy.ask: On any night, you may peek while the wolves are awake.
  spy.close: Wolves, if you see a peeker, key star and their seat before your victim. Be wrong, and your attack fails.
  spy.reported: You report {a} for peeking.
  twinkle_toes.called: Twinkle Toes
