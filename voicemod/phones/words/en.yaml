# Every word of the phone's page and the TV's. The game's own words come with the views, from the script.
# A blank such as {name} is filled in by the page. An entry with `one` and `other` goes by the number {n}.
language: en
game: Wedding Werewolf
needs_script: This page needs JavaScript.
seconds: "{n} s"
sentence: "{text}."

error.host: Open this page by the address that the moderator shows.
error.method: This page can only be read.
error.origin: Only the moderator's own page may connect.
error.missing: There is no such page.

# The table
captions: What the moderator says
trouble: Looking for the moderator… Are you on the same Wi-Fi?
paused: The game is paused.
table: The table
table.deck: "In the deck: {cards}"
table.out: out
table.phone: phone
who: "{name}, seat {n}"

tv.title: "Wedding Werewolf: the table"
tv.scan: Scan to take your seat
tv.code: QR code of the address below
tv.claim: "A phone asks for {name}'s seat. Not {name}? Pause the game."

# Taking a seat
join.who: Who are you?
join.free: "seat {n}, free"
join.taken: "seat {n}, taken"
join.lost: "seat {n}, phone lost"
join.sure: "You are {name}. Not you?"
join.sure.why: "This phone will be shown {name}'s secret card."
join.sure.yes: That is me
join.sure.no: Not me
join.no_seat: This phone has no seat now.
refusal.taken: That seat is on another phone. Give it up there; or, if that phone is lost, try again in half a minute.
refusal.night: Seats are given by day. Use the shared keys until dawn.
refusal.paused: "Resume the game first: the table must hear that you ask for a seat."
refusal.busy: Someone else is asking for a seat. Try again in a moment.
refusal.stopped: The request for that seat was stopped. It can be made again in half a minute.
claim.mine: "The table is told that you ask for {name}'s seat. Wait a moment."
claim.other: "A phone asks for {name}'s seat."
claim.withdraw: Never mind
claim.object: "That is not {name}: stop it"

# Getting the phone ready
setup: Set-up
setup.heading: Get your phone ready
setup.lock: Turn auto-lock off
setup.lock.why: in the phone's display settings. A locked phone cannot buzz.
setup.sounds: Turn its sounds off,
setup.sounds.why: and leave vibration on.
setup.buzz: Try the buzz.
setup.buzz.why: At night, keep the phone in your hand, off the table.
setup.buzz.wake: Wake
setup.buzz.sleep: Sleep
setup.buzz.early: two quick, then one
setup.buzz.late: one, then two quick
setup.buzz.nothing: Felt nothing? If you cannot hear the calls, ask for an eyes-open night.
setup.no_buzz: This phone cannot buzz.
setup.no_buzz.why: If you cannot hear the calls, ask for an eyes-open night.
setup.snores: At night you will see z's.
setup.snores.why: They make all phones glow alike. Your secrets appear among them.
setup.done: Done
setup.easier: Make it easier
setup.large: Large text
setup.latch: Show my card with a tap, not a hold
setup.speak: Speak my secrets (earphones only!)
setup.speak.test: This is how your secrets will sound. Only you should hear it.
setup.hush: Keep captions out of my screen reader
setup.reader: "A screen reader says your secrets aloud: wear earphones."
setup.scan: One switch
setup.scan.how: >-
  A ring steps through the buttons, a group at a time if there are many. Any key, or a touch anywhere, picks what
  it is on.
setup.scan.off: "Off"
setup.scan.quick: Quick
setup.scan.steady: Steady
setup.scan.slow: Slow
setup.release: Give up this seat
scan.group: "{first} to {last}"

# After a reload, a browser neither buzzes nor speaks until it is touched.
touch.buzz: Touch this text once, so that the phone can buzz.
touch.speak: Touch this text once, so that the phone can speak.
touch.spoken: Your phone can speak again.

# The card
card.hold: Hold to see your card
card.tap: Tap to see your card
card.news: and any news for you alone
card.close: Tap anywhere to hide it
card.brief: "{card}, {side}."

# At night
night.wake: Eyes open.
night.snores: Nothing for you. The z's make all phones glow alike.
night.page: "({n}/{pages})"

# What to do next, by day
strip: For you
hint.lobby: You have your seat. The cards are dealt when everyone is in.
hint.deal: Your card is at the bottom. Let nobody else see it.
hint.day: Talk it over. To put someone on trial, one of you nominates and another seconds.
hint.shot: A last shot is being taken.
hint.over: That is the end of this game.
hint.listen: Listen to the moderator.
hint.asked: The moderator has a question for you.
hint.seconding: One guest cannot decide that alone. Ask someone to tap Yes on their phone.
hint.out: You are out. Watch, and give nothing away.

# Questions and commands
ballot: Your vote
ballot.guilty: Guilty
ballot.spare: Spare
ballot.closed: No vote can be cast or changed just now.
ask.for: "{command}: {question}"
ask.another: And who else?
ask.done: Done
ask.pass: Pass
ask.back: Back
go.waiting: Waiting for the others
go.ready: Everyone is ready
go.sure: Go on, for the whole table?
go.no: Not yet
go.yes: Go on
more: More
more.powers: Use a card, if you hold it
more.questions: Ask the moderator
more.game: The game
# A phone acts for its own seat, so some commands read differently here.
command.leave: I have to leave
tap.changed: The buttons changed just then. Look, and tap again.
tap.late: That tap came too late, and did nothing.
