# Every word of the phone's page and the TV's. The game's own words come with the views, from the script.
# A blank such as {name} is filled in by the page. An entry with `one` and `other` goes by the number {n}.
game: Wedding Werewolf
needs_script: This page needs JavaScript.
seconds: "{n} s"
sentence: "{text}."

error.host: Open this page by the address that the moderator shows.
error.method: This page can only be read.
error.origin: Only the moderator's own page may connect.
error.missing: There is no such page.
error.recap: There is no story to read yet. It comes when a game is over, and stays until the next is dealt.
error.back: Back to the table

# The table
captions: What the moderator says
trouble: Looking for the moderator… Are you on the same Wi-Fi, with mobile data off?
trouble.blocked: >-
  This page cannot reach the moderator. Turn off mobile data and any VPN. On an iPhone, turn off Private Relay and
  this Wi-Fi's Limit IP Address Tracking, or open the page in Chrome.
trouble.over: The moderator has stopped. Thank you for playing.
paused: The game is paused.
table: The table
table.deck: "In the deck: {cards}"
table.out: out
who: "{name}, seat {n}"

tv.title: "Wedding Werewolf: the table"
tv.scan.join: Scan to join
tv.scan.recap: Scan for the whole story
tv.code: QR code of the address below
tv.empty: Nobody is here yet. Scan the code, and type your name.
tv.too_old: This browser is too old for the table display. Use a laptop, a tablet or a streaming stick, with Chrome 68, Safari 14 or newer.
tv.points: {one: "{n} point", other: "{n} points"}
tv.claim: "A phone asks for {name}'s seat. Not {name}? Pause the game."

scores: Tonight's scores
scores.after: {one: "after {n} game", other: "after {n} games"}
scores.gained: "+{n}"
scores.how: A win brings 3 points. Once you are out, each wolf that you guess brings 1, and forecasts of verdicts up to 2.
recap: Read the whole story

# Taking a seat
join.name: What is your name?
join.name.why: The moderator will say it aloud, so type what the others call you.
join.go: Join
join.rename: "Correct my name"
join.back: "Come back as {name}"
join.initial: "Add an initial, so that the table can tell you two apart."
namesake: "Are you the {name} who was here, or another?"
namesake.same: "The same {name}"
namesake.other: "Another {name}"
host.namesake: "{name} has played tonight, and left. Who is this?"
refusal.was_here: "{text} has played tonight, and left."
refusal.ask_the_host: "Ask the host to change your name."
refusal.ended: "The evening is over."
unseated.left: "You have left the table. Your points are kept."
unseated.moved: "Your seat was given to another phone while this one was silent. If that was not you, tell the host."
unseated.refused: "The host has not given you a seat. Ask them why."
unseated.freed: "The host has moved your seat from this phone to the shared keys."
unseated.cleared: "The host has cleared the table. Join again."
unseated.stopped: "Somebody at the table stopped your request for that seat."
unseated.night: "Night fell before you got the seat. Ask again at dawn."
hint.farewell: "That is all for tonight. Thank you for playing!"
scores.away: "has left"
host.invite.show: "Host from a phone"
join.new_phone: If it is you, on a new phone, close the old page and try again in half a minute.
join.listed: Or has the host added you?
join.host: I am the host
join.waiting: "{name}, the host has been asked to give you a seat."
join.next: "{name}, you are in the next game. Until then you can watch."
join.under_way: A game is under way. If you are new, you will play the next.
join.night: It is night. If you see who wakes, keep it to yourself.
join.leave: Leave the party
join.leave.sure: Leave the party, and give up your seat?
join.leave.yes: Leave the party
join.leave.no: Stay
refusal.name_taken: "{text} is here already. If that is somebody else, add an initial."
refusal.name_long: That name is too long. It may have 80 letters.
refusal.name_odd: That cannot be a name. Type one with a letter in it, and not a seat's number.
refusal.full: The table is full. A game takes 30 players.
refusal.queue: Too many are waiting for the host. Try again in a moment.
refusal.too_many: Too many names have come from this phone. Ask the host to add you.
refusal.in_a_game: That must wait until this game is over.
refusal.stale: The table has changed meanwhile. Look, and try again.
join.free: "seat {n}, free"
join.lost: "seat {n}, phone lost"
join.sure: "Are you {name}?"
join.sure.why: "This phone will be shown {name}'s secret card."
join.sure.yes: That is me
join.sure.no: Not me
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
setup.sounds: Turn your phone's sounds off,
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
setup.access: Large text, speech, buzz, one switch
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
setup.language: Language of this page
setup.release: Give up this seat
setup.release.sure: Stop playing on this phone? The table is told, and you play on with the shared keys.
setup.release.yes: Give it up
setup.release.no: Keep it
scan.group: "{first} to {last}"

# After a reload, a browser neither buzzes nor speaks until it is touched.
touch.buzz: Touch this text once, so that the phone can buzz.
touch.awake: Touch this text once, so that the screen stays on.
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
night.asleep: Nothing for you just now.
night.out: You are out. Keep your eyes shut until morning.
night.seat: "Seat {n}"
night.page: "({n}/{pages})"

# What to do next, by day
strip: For you
hint.lobby: You have your seat. The cards are dealt when everyone is in.
hint.lobby.evening: You are in! The host deals when everyone is here.
hint.paper: Look at your paper card, and tap it below. Let nobody see.
hint.paper.done: Your card is in. Wait for the others.
hint.won: You won!
hint.story: The next game follows the story.
hint.deal: Your card is at the bottom. Let nobody else see it.
hint.day: Talk it over. To put someone on trial, one of you nominates and another seconds.
hint.second: Someone is accused. If you want a trial too, tap Second.
hint.shot: Somebody has one last shot.
hint.over: That is the end of this game.
hint.listen: Listen to the moderator.
hint.asked: The moderator has a question for you.
hint.seconding: One guest cannot decide that alone. Ask someone to tap Yes on their phone.
hint.out: You are out.
out.may: You may watch, but not speak or vote, unless your card says so. At night, keep your eyes shut. You still win if your side does.
out.guess: "Each day you can guess the wolves anew. Let nobody see. Your best guess counts at the end: a point for each right name, less one for each wrong one."
out.forecast: "How will this trial end? Tap your forecast above, before the vote is called. A right one is a point at the end, and a wrong one takes one off."
out.guessed: Today's guess is in. Hold your card to see it.
card.guess: "You guessed: {names}."
ask.change: Change it

# Questions and commands
ballot: Your vote
ballot.guilty: Guilty
ballot.spare: Spare
ballot.closed: No vote can be cast or changed just now.
forecast: Your forecast
forecast.guilty: Guilty
forecast.spare: Spared
ask.for: "{command}: {question}"
ask.another: And who else? One name is not enough.
ask.done: Done
ask.pass: Pass
ask.back: Back
go.waiting: Waiting for the others
go.ready: Everyone is ready
go.sure: Go on, for the whole table?
go.no: Not yet
go.yes: Go on
box.label: Type or dictate to the moderator. A question is answered only here.
box.example: What does my card do?
box.send: Send
box.yes: "Yes"
box.hide: Hide the answer
more: More
more.powers: Use a card, if you hold it
more.questions: Ask the moderator
more.game: The game
# A phone acts for its own seat, so some commands read differently here.
command.recap: Hear it again
command.leave: I have to leave
tap.changed: The buttons changed just then. Look, and tap again.
tap.late: That tap came too late, and did nothing.

# The host's page
host.title: "Wedding Werewolf: the host"
host.heading: Host the evening
host.code: What is the host's code?
host.code.where: "It has six digits. Tap below, and the moderator says it or shows it on the laptop."
host.code.say: Say the code aloud
host.code.go: Open the host's page
host.code.guest: I am a guest
refusal.code_wrong: That is not the code. Try again.
refusal.code_barred: Too many wrong codes were tried. Wait five minutes.
refusal.code_said: The code was said just now. Try again in half a minute.
refusal.code_needed: Open this page again, and give the host's code.
refusal.list_doubt: "Who is meant by “{text}”?"
refusal.list_declined: "Not coming, and so left out: {text}"
refusal.list_odd: "That list cannot be read: {text}"
refusal.not_ready: The table is not ready for a deal.
refusal.busy_sound: Wait for the sound check to end.
refusal.machine: "{text}"
refusal.music_size: That file is too large. It may have 60 MB.
refusal.music_lost: The file did not arrive. Try again.
refusal.music_odd: That file cannot be played. Use an MP3, Ogg, FLAC or WAV file.
host.steps: Set-up
host.step.guests: Guests
host.step.cards: Cards
host.step.rules: Rules
host.step.sound: Sound
host.step.next: "Next: {step}"
host.cancel: Cancel

host.invite: Guests scan this, and type their names
host.invite.none: Phones cannot reach this machine. Join it to the guests' Wi-Fi, or to a phone's hotspot.
host.invite.tv: "For a TV, open {address}"
host.invite.code: "To host from a phone, tap \"I am the host\" there and give the code {code}."
host.invite.help: "A phone cannot open the page?"
host.invite.cures: >-
  It must be on this Wi-Fi, with mobile data and any VPN off. On an iPhone, turn off Private Relay, or use Chrome. A
  phone's hotspot takes only 5 to 10 guests. If no phone gets through, let Python through this machine's firewall.
host.invite.you: You play too, so scan it with your own phone.
host.play: Join as a player on this phone
host.play.back: Back to my card
host.add: Add guests who have no phone
host.add.how: A name, or a pasted list
host.add.meant: Names, with commas between. Leave it empty for nobody.
host.add.go: Add
host.waiting: Asking for a seat
host.admit: "Seat {name}"
host.refuse: "Refuse {name}"
host.admit.short: Seat
host.refuse.short: Refuse
host.seats: {one: "{n} guest", other: "{n} guests"}
host.seats.none: Nobody is here yet. Guests appear as they join.
host.seats.how: Drag the seats into the order in which people sit.
host.drag: "Move {name}, with the up and down arrows"
host.phone: on a phone
host.phone.away: phone asleep
host.phone.none: no phone
host.misheard: may be misheard
host.edit: "Change {name}"
host.edit.short: Change
host.edit.name: Name
host.edit.seat: Seat
host.edit.say: How it sounds, if the moderator gets it wrong
host.edit.alias: A nickname that the table may use
host.edit.misheard: This name sounds like another, or like a command. Give a nickname, or say the seat's number.
host.edit.save: Save
host.edit.free: Move to the shared keys
host.edit.remove: Remove from the table

host.styles: Pick a deck
host.styles.follow: It grows and shrinks with the table.
host.deck: "The deck for {n}"
host.deck.own: Your own pick
host.deck.spare: "Spare cards: {cards}"
host.copies: "{n} × {name}"
host.odds.wait: Bots are trying this deck…
host.odds: "In {games} games among bots. Yours may take about {minutes} minutes. People bluff better, so take it as a rough guide."
host.odds.village: The village wins
host.odds.wolves: The wolves win
host.odds.nobody: Nobody is left
host.odds.couple: The couple wins
host.odds.other: "{name} wins"
host.percent: "{n}%"
host.build: Or build your own
host.own.how: "Write cards of your own in {path}, as the manual's page on them shows. Then reload this page."
host.wolf: wolf
host.more: "More: {name}"
host.fewer: "Fewer: {name}"
host.fills: fills the other seats
problem.untold: "The {card} learns a secret at night. If a guest with no phone holds it, they cannot be told."
problem.quick_night: "In a quick night the {card0} has nothing to peek at. Take that card out, or switch the quick night off."
# What is wrong or odd about a table. Set-up in the terminal and a game file's messages use these too.
problem.players: "There are {n0} players, and the game takes {n1} to {n2}."
problem.deck_size: "The deck has {n0} cards for {n1} players. It needs one card each."
problem.no_wolf: "The deck has no wolf-side card, so the village has won already. Put in a werewolf."
problem.only_wolves: "The deck has only wolf-side cards, so the wolves have won already. Put in villagers."
problem.twice: "The {card0} is there twice. A special card may come once in deck and spare cards together. For another, write a card of your own that is like it."
problem.too_many: "The {card0} is there {n0} times, and may come {n1} times at most."
problem.too_few: "A deck with the {card0} needs at least {n1} of them, and this has {n0}."
problem.parity: "Half the deck is wolves, and by your house rule that wins the game at once. Put in villagers."
problem.not_spare: "The {card0} cannot be a spare card. Move it to the deck, or take it out."
problem.needs: "The {card0} needs the {card1} in the deck. Add the one, or take out the other."
problem.no_spare: "The {card0} needs a spare card to draw. In a game file, add a line such as spare: [villager, werewolf]."
problem.size: "The printed game has no table for {n0} players, so this number of wolves is our own."
problem.wolves: "The usual number of wolf-side cards for {n2} players is {n1}, and this deck has {n0}."
problem.clash: "The {card0} mixes badly with these, for the game would have two kinds of couple: {others}."
problem.early: "With the {card0} and a kill on the first night, the game may end before anyone has spoken. A house rule can spare the first night."
problem.one_side: "The spare cards are all of one side, so everyone will know the side of whoever draws."

host.rules: House rules
host.group.game: The game
host.group.access: Make it easier for everyone
host.group.sound: The voice and the microphone
host.check: Sound check
host.check.how: Keep quiet for a few seconds, and listen for one line.
host.check.go: Check the sound
host.check.busy: Listening…
host.check.good: "Good:"
host.check.bad: "Needs a look:"
host.check.anyway: You can play even so. All that is said is also written, and all that can be said has a button.
host.models: Better hearing and voice
host.models.how: A game needs no download, but is better with these. They need the internet once.
host.models.none: There is nothing more to download.
host.model.whisper: "Hearing for a loud room ({n} MB)"
host.model.meaning: "Understanding questions in any words ({n} MB)"
host.model.vosk: "A second listener ({n} MB)"
host.model.piper: "A natural voice ({n} MB)"
host.models.go: "Download {n} MB"
host.models.busy: Downloading
host.music: Music at night
host.music.how: It covers the rustling while eyes are shut, so steady music is best.
host.music.none: "Now: rain and crickets."
host.music.own: "Now: {name}"
host.music.go: Choose a music file
host.music.busy: "Sending the file… {n}%"
host.music.drop: Back to rain and crickets

host.need: {one: "Waiting for {n} more guest", other: "Waiting for {n} more guests"}
host.asking: {one: "{n} guest asks for a seat. See Guests.", other: "{n} guests ask for a seat. See Guests."}
host.ready: "Ready: {n} guests. Deck: {deck}."
host.deal: Deal the cards
host.deal.sure: "Deal for {n} guests?"
host.deal.all: Everyone gets their card on their phone.
host.deal.paper: Have the paper cards ready. Everyone will enter the one that they draw.
host.deal.no_screen: "{names}: no phone, and this moderator has no screen. So everyone plays with paper cards."
host.deal.screen: "{names}: no phone. They use the laptop's keys, so bring the moderator's own window to the front."
host.deal.away: "{names}: phone asleep. Ask them to open the page."
host.deal.hearing: Without the download under Sound, few spoken commands will be heard. The buttons always work.
host.deal.not_you: You have not joined as a player on this phone.
host.deal.waiting: "{names}: still waiting for a seat, and so not in this game."
host.deal.go: Deal
host.dealing: Dealing…
host.clear: Clear the table
host.clear.sure: "Take everyone off the table, and begin a new evening with no scores?"
host.end: End the evening
host.end.sure: End the evening? The moderator stops, and the scores are closed.

host.playing: You play like everyone else. This page shows no secret.
host.playing.keys: Guests with no phone use the moderator's own window, or its number pad.
host.pause: Pause
host.resume: Resume
host.give_up: End this game
host.give_up.sure: End this game with no winner? That cannot be undone.
host.again: Set up the next game
