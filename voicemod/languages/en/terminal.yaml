# The words of the shared screen, and of the commands that print a game. Keep the labels short: a screen may be small.
paused: PAUSED
alive: "{n} of {m} alive"
out: OUT
phone: on a phone
deck: "Cards: {cards}"
microphone: mic
heard: 'Heard: "{text}"'
astray: No such choice. Minus erases it.
join.scan: Scan the code with a phone, or open
join.open: On a phone, open
pane.night: For open eyes only
pane.look: For one player only
pane.pattern: The pattern evens out the glow
address.phones: "Phones: {address}"
address.display: "Table display: {address}"
address.tv: "For a TV: {address}"
address.help: "No page on a phone? Same Wi-Fi; mobile data, VPN and Private Relay off."
address.host: "The host's page: {address}, code {code}"
address.host.bare: "The host's page: {address} (key 5 gives a phone its code)"
address.moved: "The port has changed, so every phone must scan the code again, and ask for its seat."
hearing.with: "Hearing with {names}."
hearing.better: "Whisper hears far better: run `voicemod models get {model}`."
hearing.none: No engine can hear, so the game is played by keys.
names.alike: "These names sound like another, or like a command: {names}. Say seat numbers for them."

# One thing that could be said now
say.answer: Say the answer, or key it
say.command: 'Say "{wake}, {text}"'
blank.name: NAME
blank.number: NUMBER
blank.letter: LETTER
blank.card: CARD

# The keys, and what each does
key.enter: Enter
key.space: Space
key.space_or: "Space or {key}"
key.any: Any key
does.skip: Skip speech
does.pick: Pick what is read out
does.talk: Talk
does.go: Go on
does.seat: Seat number
does.letter: Letter or its number
does.number: Number
does.next: After each
does.next_or_finish: After each, and again to finish
does.send: Send
does.yes: "Yes"
does.no: "No"
does.clear: Clear, or pass
does.nobody: Nobody
does.none: None
does.back: Back

# Commands
demo.over: "To play with friends, run: voicemod"
saved.game: "The game is saved. Go on with: voicemod resume"
saved.evening: "The evening is saved. Go on with: voicemod party"
saved.evening.resume: "The evening is saved. Go on with: voicemod resume"
recap.saved: "The whole story is on this page: {path}"
replay.to: "(to {names})"
replay.refused: "Move {n}, {move}, was refused. {why}"
recap.written: "Every night and vote is on this page: {path}"
sheet.written: "Open this in a browser, and print it: {path}"
roles.wolf: "{name} ({id}), a wolf"
roles.village: "{name} ({id}), not a wolf"
roles.powerless: "It has no power: a description alone gives it none."
