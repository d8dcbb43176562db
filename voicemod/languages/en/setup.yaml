# The words of set-up in a terminal.
welcome: Welcome to Wedding Werewolf. Ctrl-C stops at any time.
goodbye: Goodbye.
language.offer: 'For English, type: {name}'
language.which: Which language does the moderator speak?

# Questions
note: 'Note: '
confirm.yes: '[Y/n]'
confirm.no: '[y/N]'
typed.yes: y, yes
typed.no: n, no, not now
confirm.how: Type y for yes, or n for no.
choose: 'Type a number, or press Enter for 1:'
choose.range: The choices go from 1 to {n}.
more: 'More, or Enter if that is all:'

# The table
step.teach: Start, with a two-minute rehearsal
step.deal: Start, and go straight to the deal
step.players: Change the players
step.cards: Change the cards
step.length: Say how many minutes you have
length.ask: 'Minutes for a game, such as 25, or Enter for no limit:'
step.rules: Change the house rules
step.options: Phones, paper cards, pace, screen reader and other access
step.sound: Voice, speaker and microphone
step.names: Try each name by voice
step.browser: Host this table from a browser
step.stop: Stop playing
step.anew: "Begin a new evening, with no scores"
step.language: 'Language: {names}'
reach: '{n} players cannot all reach one keyboard with their eyes shut. Plug in a wireless number pad, or switch on phones below.'
try.no: No, skip it
try.yes: Yes, it takes a few seconds a name
try: Try each name by voice? It finds names that would be said or heard wrongly.
ready: Ready?
again: Another game?
again.deal: Deal again
unsaved: this will hold for today only. {cause}
back: Go back
without: Play today with the usual voice and script, and no earbuds
what_now: What now?
lead.players: 'Players:  '
lead.scores: "Points:   "
score: "{name} {n}"
score.away: "{name} (has left) {n}"
table.unread: "the last table cannot be used. {cause}"
table.kept: "It is kept as {path}"
table.unsaved: "the table will not be remembered. {cause}"
lead.cards: 'Cards:    '
lead.length: 'Length:   '
lead.with: 'With:     '
lead.print: 'To print: '
spare: ' Spare: {cards}.'
sheet: the commands, keys and cards are in {path}
misheard: 'these names may be misheard: {names}. Give them aliases, or say seat numbers.'

# The cards
deck.keep: 'As before: {cards}'
deck.pick: Pick the cards myself, extra ones and my own too
deck.which: Which cards, for {n} players?
deck.wolf: '{name} (a wolf)'
# A wolf's name that has these letters in it needs no such note.
deck.wolf_word: wolf
deck.bots: Bots are trying out decks...
deck.fresh: Each game of the evening will have other cards of this kind.
lead.wolves: 'Wolves:  '
lead.village: 'Village: '
deck.own: Cards of your own go in {path}
deck.how: Name the cards that you want. Werewolves and villagers fill up the deck.
deck.ask: 'Cards, with commas between:'
deck.unknown: '{name} is not a card. {cure}'

# Options and rules
option.pace: Pace of the night
option.script: Script
option.on: 'ON'
option.off: 'off'
done: Done
pick.line: Pick a line to change it.
pick.rule: Pick a rule to change it.

# Downloads
gain.whisper: Whisper, to hear commands in a loud room
gain.vosk: Vosk, a second listener
gain.meaning: a small model, to understand more of the table's questions
gain.piper: a natural voice
download.why: 'A game needs no download, but is better with:'
download.ask: Download {size} now?
download.later: 'For later: voicemod models get {names}'
download.stopped: The download was stopped. What has arrived is kept for next time.
download.failed: '{cause} The game goes on without it.'
download.done: '{name} is installed.'
download.piper: A natural voice can be added. {cure}

# Sound
check: 'Sound check: keep quiet for a moment, and listen.'
check.line: [Sound check., "Can everyone hear me?"]
check.longer:
  - I am listening to my own voice now.
  - If I can tell it from yours, you may interrupt me by day, whenever you have heard enough.
check.mute: 'You can play even so: everything that is said is also written.'
check.spoken: The moderator has spoken. If you heard nothing, turn the volume up.
check.deaf: With no microphone, the keys do everything.
sound.check: Check the sound
sound.voice: 'Voice: {value}'
sound.speed: 'Speed: {value}'
ask.speed: 'The speed, where 1 is the usual:'
sound.volume: 'Volume: {value}'
ask.volume: 'The volume, where 1 is the usual:'
sound.speaker: 'Speaker: {value}'
ask.speaker: Which speaker?
sound.microphone: 'Microphone: {value}'
ask.microphone: Which microphone?
sound.usual: the usual one
sound.extras: Download a natural voice, or better hearing
voice.system: This machine's own voice
voice.size: ' (a download of {size})'
voice.natural: 'Natural: {about}{size}'
voice.which: Which voice?
device.usual: The system's usual one

# Who plays
list.how: Put each on a line, or put commas between them. Press Enter on an empty line when all are in.
browser: Press Enter to host from a browser, where guests scan a code and type their own names.
browser.or: Or set up here.
who: Who is playing? Type or paste the names in the order that people sit, or drag in a guest list.
who.anew: Who is playing? {how}
who.joins: Who joins? They take the last seats. {how}
change.join: Someone joins
change.rename: "Correct a name"
rename: "The new name of {name}:"
namesake: "{name} has played tonight, and left. Who is this?"
namesake.same: "The same {name}, with their points"
namesake.other: "Another {name}"
change.leave: Someone leaves
change.move: Someone changes seats
change.alias: 'Give someone an alias: another name to go by'
change.respell: Spell a name as it sounds, for the moderator's voice
change.anew: A whole new list
change: 'Players: {names}'
seating.sure: Play with these {n}?
guest.alias: or {name}
guest.said: said {name}
so_far: 'So far: {names}'
too_few: A game needs at least {m} players, so add {n} or more.
too_many: A game takes at most {m} players, so {n} or more must sit out.
who.leaves: 'Who leaves? Names or seats, with commas between:'
who.moves: 'Who moves? A name or a seat:'
who.where: To which seat?
who.which: 'Who? A name or a seat:'

# Names
names: 'Names:'
alias: 'What else may the table call {name}? Enter alone for nothing else:'
respell: 'Spell {name} as it sounds, like "Shiv-awn". Enter alone for as it is written:'
nobody_here: '{name} is not a name here, nor a seat from 1 to {n}.'
doubt.several: '{n} guests: {names}'
doubt.nobody: 'Nobody: leave it out'
doubt.type: Type the name, or names
doubt: 'Line {n}: {finding} Who is meant?'
doubt.ask: 'Names, with commas between:'
other_name: 'Type another name for seat {n}, or press Enter to leave it out:'
name_taken: '{name} already means seat {n}. Tell them apart, as in {example}.'

# Trying the names by voice
or: or
try.say: 'Seat {n}: say {names}.'
try.heard: Heard {names}.
try.no_name: no name
try.listening: Listening...
try.deaf: the hearing has not started. In the game, the keys do everything.
try.how: The moderator says each name, and its owner says it back. Press Enter to fix a name, or to stop.
try.again: Try again
try.next: 'Go on: "seat {n}" works in place of the name'
try.alias: 'Give an alias: another name to go by'
try.respell: Spell the name as it sounds
try.stop: Stop trying names
try.what: What about {name}?

# Unfinished games
old.new: Set up a new game
old.never: Set one up, and do not ask again
old.stopped: '{names}; stopped on {day} {month} at {time}'
old.undealt: '{names}; stopped before the deal on {day} {month} at {time}'
old.others: ' and {n} more'
old.more: ' `voicemod resume` lists {n} more.'
old.reminder: 'An earlier game is unfinished: `{command}` ({game}).{others}'
old.which: Go on with which game?
old.none: None
old.go_on: Go on with {game}
old: {1: A game was left unfinished., other: "{n} games were left unfinished."}
second.running: Another voicemod is playing on this machine ({name}). Look for its window.
second.ask: Play a second game at the same time?
