# What is said at a hands-free table in place of each line of the script that speaks of keys.
# "guess" stands for that line of every card. A line's wording for a table that is all on phones still comes first.
lines:
  guess: "Then whisper your guess at my answer: yes, or no."
  lobby: "When everyone is in, say moderator, and then: ready."
  evening.keys: "To take a seat, say moderator, and then: I am, and your name. Go round the table in turn. If I get a name wrong, tell me to undo. When all are in, tell me to deal."
  evening.ask.players: "How many players? Say a number from {n} to {m}."
  evening.ask.style: "Which cards?"
  evening.ask.length: "How many minutes may a game take? Say a multiple of five, or zero for no limit."
  evening.ask.quick: "A quick night, in which everyone taps at once on a phone?"
  evening.bad_deck: "Those cards do not suit this table. Ask me for other cards."
  evening.old_game: "To give this game up instead, tell me to pause, and then to end the game."
  rehearsal: "First a short rehearsal, in which nothing counts. You can tell me to skip it."
  rehearsal.night.keys: "When I name you, whisper: {a}. Or the seat, {n}."
  rehearsal.wrong: "Once more. Whisper: {a}."
  deal.screen: "{a}, take the screen. To see your card, say moderator, and then: next."
  deal.hide: "Say that again to hide it."
  deal.earbud: "{a}, to hear your card, say moderator, and then: next."
  deal.heard: "Say that again when you have heard it."
  deal.waiting: "I am waiting for {a}. You can tell me to skip this player."
  deal.ready: "For the first night, say moderator, and then: ready."
  deal.ready.by_day: "For the opening day, say moderator, and then: ready."
  paper.deal: "Shuffle those cards, deal one each, and look in secret. Then say moderator, and then: ready."
  paper.call: "If you hold {card}, whisper your own name, or your seat number."
  paper.several: "One after the other."
  paper.again: "That did not add up. Open your eyes, and check your cards. Then say moderator, and then: ready."
  paper.draw: "{a}, draw the top spare card, and whisper its name to me."
  night.keys: "When I call you, lean towards me and whisper a name. A second name replaces the first."
  night.cry: "To cry, the Baby says moderator, and then: the Baby cries."
  night.how.player: "Whisper a name, or a seat number."
  night.how.pair: "Whisper two names."
  night.how.yesno: "Whisper yes or no."
  night.no_phones: "Until that phone is back, whisper: {names}."
  night.guess_again: "Your choice stands. Whisper it again, with your guess: yes or no."
  spy.close: "Wolves, if you see a peeker, whisper moderator, and whom you caught, before your victim. Be wrong, and your attack fails."
  ask.keys: "I cannot make it out. Come closer, and wait for a quiet moment."
  ask.keys.number: "I cannot make it out. Come closer, and say just the number."
  ask.keys.yesno: "I cannot make it out. Come closer, say moderator, and then yes or no."
  confirm.keys: "Is that right? Say yes or no."
  power.keys: "{a}, to do it, say moderator, and then: yes."
  power.keys.voice: "{a}, to do it, say moderator, and then: yes."
  refused.yes_or_no: "Say yes or no."
  refused.no_such_key: "That does nothing now."
  paused: "Paused. To go on, say moderator, and then: resume."
  paused.night: "Paused. Whoever is awake, close your eyes. To go on, say moderator, and then: resume."
  phone.freed: "{a} is off the phone."
  phone.seen.deal: "If it was the wrong phone, say moderator, and then: deal again."
  lost.microphone: "I have no microphone. Please plug it back in."
  lost.hearing: "I cannot hear just now. Give me a moment."
  over.menu: "For another game, say moderator, and then: play again. To finish, say goodbye to me."

# What a guest may say after the wake word, in any lobby, to take a seat or give one up.
# {names} is one name or a list of them, each with a capital letter as Whisper writes names.
joins: ["I am {names}", "I'm {names}", "my name is {names}", "my name's {names}", "call me {names}", "it's {names}",
  "this is {names}", "add {names}", "seat {names}", "we are {names}", "we're {names}", "the players are {names}",
  "{names} is here", "{names} are here", "{names} is playing", "{names} are playing", "{names} joins", "{names} here",
  "hi I am {names}", "hi I'm {names}", "hello I am {names}", "hello I'm {names}", "and I am {names}", "and I'm {names}"]
leaves: ["{names} is leaving", "{names} are leaving", "{names}'s leaving",
  "{names} leaves", "{names} has left", "{names} left",
  "{names} has to leave", "{names} is not playing", "{names} isn't playing", "remove {names}"]

# The hearing leans towards these in a lobby, or it would spell a name as it sounds. Any other can be said too.
common_names: >-
  Aaron Adam Alex Alexander Alice Amanda Amelia Amy Ana Andrea Andrew Angela Anna Anne Anthony Ashley Barbara Ben Beth
  Bill Bob Brian Carlos Carmen Carol Caroline Charles Charlie Charlotte Chloe Chris Claire Clara Dan Daniel Dave David
  Diana Diego Ed Edward Elena Eli Elizabeth Ella Emily Emma Eric Ethan Eva Fatima Felix Fiona Frank Fred Gary George
  Grace Greg Hannah Harry Helen Henry Ian Isabel Ivan Jack Jacob Jake James Jane Jason Jeff Jennifer Jenny Jess
  Jessica Jim Joe John Jonathan Jose Josh Juan Julia Julie Karen Kate Katie Kevin Kim Laura Lauren Leo Liam Lily Linda
  Lisa Liz Lucas Lucy Luis Luke Maria Mark Martin Mary Matt Max Maya Megan Mia Michael Michelle Mike Mohammed Molly
  Nancy Natalie Nathan Nick Nicole Nina Noah Nora Oliver Olivia Omar Oscar Patrick Paul Peter Phil Priya Rachel Raj
  Rebecca Richard Rob Robert Rose Ruth Ryan Sam Samantha Sarah Scott Sean Sheila Simon Sofia Sophie Stephanie Steve
  Sue Susan Thomas Tim Tom Tony Victor Victoria Will William Zoe
# In a lobby, it takes the place of the hint for commands in plain.yaml.
hint: "Players: {names}. Moderator, what is my name? Moderator, add a guest. Moderator, who is leaving?"
