# The plain wordings, which the speech engines follow word by word. Each one makes their search slower and their
# mistakes likelier, so measure before adding any; everyday.yaml has room for all the rest.
# A command's first wording is the one that the table is shown. docs/dev/wordings.md explains the notation.
wake: moderator
commands:
  nominate:
    label: Nominate
    wordings: ["I (nominate|accuse) {1}", "{0} (nominates|accuses) {1}", "nominate {1}"]
  second:
    label: Second
    wordings: ["I second (that|)", "{0} seconds (|that|{1})", "seconded", "second"]
    replies: ["seconded", "second", "I second (that|)", "I do", "me", "{0} (|seconds)"]
    sequels: ["and {0} seconds"]
  try:
    label: Nominate and second
    wordings: ["{0} and {1} (try|accuse) {2}"]
  call_vote:
    label: Call the vote
    wordings: ["let's vote", "call the vote", "time to vote", "let us vote"]
  hands:
    label: Count the hands
    wordings: ["{0} (guilty|hands|votes guilty)"]
    replies: ["(|no) (|it was) {0}", "(|no) {0} guilty"]
  vote:
    label: Name the guilty votes
    wordings: ["{0} (vote|voted) guilty"]
  ballot: {label: Vote}
  power: {label: Use a card, wordings: ["use a card"]}
  claim:
    label: Claim a card
    wordings: ["{0} claims (|to be the) {1}", "I claim {1}"]
  dusk: {label: End the day, wordings: ["end the day", "go to sleep", "start the night"]}
  undo: {label: Undo, wordings: ["undo (|that)", "take that back"]}
  menu: {label: More}
  help: {label: Help, wordings: ["help", "what can I say"]}
  repeat: {label: Repeat, wordings: ["say that again", "repeat (|that)"]}
  pause: {label: Pause, wordings: ["pause (|the game)"]}
  resume: {label: Resume, wordings: ["resume (|the game)", "carry on"]}
  more_time: {label: More time, wordings: ["(we need||give us) more time"]}
  alive: {label: Who is alive, wordings: ["who's still alive", "who is (alive|left|still in)"]}
  time: {label: Time left, wordings: ["how much time is left"]}
  out: {label: Who is out, wordings: ["who is out", "who died"]}
  last_night: {label: What happened last night, wordings: ["what happened last night"]}
  accused: {label: Who is accused, wordings: ["who is on trial"]}
  majority: {label: Votes needed, wordings: ["how many votes do we need"]}
  deck: {label: Cards in play, wordings: ["which cards are in play"]}
  wolves: {label: Wolves found, wordings: ["how many wolves are left"]}
  explain: {label: Explain a card, wordings: ["what does the {0} do", "explain the {0}"]}
  record: {label: The record and the rules, wordings: ["open the record"]}
  room: {label: My voice and the room, wordings: ["open the room menu"]}
  look: {label: See my card again, wordings: ["{0} wants a look", "show {0} the card"]}
  leave: {label: A guest leaves, wordings: ["{0} (has to leave|is leaving)"]}
  quit: {label: End the game, wordings: ["(end|stop) the game"]}
  skip_look: {label: Skip this player, wordings: ["skip this player"]}
  redeal: {label: Deal again, wordings: ["deal again"]}
  again: {label: Play again, wordings: ["(|play) again", "new game"]}
  recap: {label: Tell the story, wordings: ["tell the story", "recap"]}
  goodbye: {label: Finish, wordings: ["goodbye", "we are done"]}
  skip: {label: Skip, wordings: ["skip (|that|ahead)"]}
  end_rehearsal: {label: Skip the rehearsal, wordings: ["skip (the rehearsal|it|that|)"]}
  deal: {label: Deal, wordings: ["deal (|the cards)", "start the game", "let's play", "that's everyone", "everyone is (here|in)"]}
  players: {label: Number of players, wordings: ["(|we are|there are) {0} players"]}
  style: {label: Suggested cards, wordings: ["other cards", "change the cards"]}
  table: {label: Read out the table, wordings: ["who is playing", "read the table"]}
  address: {label: Say the address and code, wordings: ["(what's|say) the address"]}
  change: {label: Change the table}
  length: {label: Minutes for a game, wordings: ["we have {0} minutes"]}
  quick: {label: Quick night, wordings: ["(|a) quick night"]}
  hands_free: {label: Hands-free on or off, wordings: ["hands free"]}

# For every power that a named player uses, after the card's own `wordings` in cards.yaml.
powers: ["{0} is the <card>", "I'm the <card>"]

# What Whisper is told was said just before, so that it expects these words. It copies, so give it no whole command.
hints:
  command: >-
    Players: {names}. Cards: {cards}. Moderator, who nominates, accuses or seconds?
    Moderator, a trial has guilty votes and hands. Moderator, who claims that?
  yesno: Yes. No. No. Yes. Yes or No?

# What else the table calls a card, the usual name first.
cards:
  ai: {called: ["AI", "A I", "robot"]}
  assistant_seer: {called: ["(assistant|apprentice) (seer|)"]}
  cub: {called: ["(|wolf) cub"]}
  cult_leader: {called: ["cult leader", "cultist"]}
  copycat: {called: ["copy cat"]}
  deadliest: {called: ["Deadliest (Werewolf|wolf|)", "deadliest wolf in the world", "deadly (werewolf|wolf)"]}
  influencer: {called: ["Influencer"]}
  mayor: {called: ["Mayor", "mare"]}
  redshirt: {called: ["red shirt"]}
  ring_bearer: {called: ["ringbearer"]}
  seer: {called: ["seer", "sear", "see er", "seeer", "fortune teller"]}
  twinkle_toes: {called: ["twinkletoes"]}
  werewolf: {called: ["wolf", "where wolf", "were wolf"]}

# Answers to the moderator's own questions, which need no wake word.
answers:
  yes: ["yes", "yeah", "correct", "that's right"]
  no: ["no", "nope", "wrong", "(yeah|yes) no", "(|that's) not (right|correct)", "incorrect"]
  go: ["ready", "go on", "next"]
  nobody: ["nobody", "no one", "pass"]
  cancel: ["cancel", "never mind"]
  # What may run into the wake word. Any other word must be followed by a pause.
  greeting: [hey, okay]
  # What may go before a seat's number, and between the items of a list.
  seat: [seat, number, player]
  and: [and]
  # The numbers from zero up, other words for zero, and words that may stand for their first letter.
  numbers: [zero, one, two, three, four, five, six, seven, eight, nine, ten, eleven, twelve, thirteen, fourteen,
    fifteen, sixteen, seventeen, eighteen, nineteen, twenty, twenty one, twenty two, twenty three, twenty four,
    twenty five, twenty six, twenty seven, twenty eight, twenty nine, thirty]
  none: [none, nobody]
  alphabet: [alpha, bravo, charlie, delta, echo, foxtrot, golf, hotel, india, juliet, kilo, lima, mike, november,
    oscar, papa, quebec, romeo, sierra, tango, uniform, victor, whiskey, x-ray, yankee, zulu]
