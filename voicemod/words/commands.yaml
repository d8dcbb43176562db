# The table's commands: a label, a key of the number pad, and what may be said after the wake word.
# {0}, {1} and so on stand for the command's slots. A card's own commands are in roles.yaml.
wake: moderator
commands:
  nominate: # who, whom
    label: Nominate
    key: "1"
    wordings: ["{0} nominates {1}", "{0} accuses {1}"]
  second: # who, and whose trial
    label: Second
    key: "2"
    wordings: ["{0} seconds", "{0} seconds that", "{0} seconds {1}"]
  try: # who nominates, who seconds, whom
    label: Nominate and second
    wordings: ["{0} and {1} try {2}", "{0} and {1} accuse {2}"]
  call_vote:
    label: Call the vote
    key: "3"
    wordings: ["call the vote", "time to vote", "let us vote"]
  hands: # how many
    label: Count the hands
    key: "4"
    wordings: ["{0} guilty", "{0} hands", "{0} votes guilty"]
  vote: # who, any number
    label: Name the guilty votes
    wordings: ["{0} vote guilty", "{0} voted guilty"]
  ballot: # who, guilty or not
    label: Vote
  power: # which
    label: Use a card
    key: "5"
    wordings: ["use a card"]
  claim: # who, which card
    label: Claim a card
    key: "6"
    wordings: ["{0} claims {1}", "{0} claims to be the {1}"]
  dusk:
    label: End the day
    key: "7"
    wordings: ["end the day", "go to sleep", "start the night"]
  undo:
    label: Undo
    key: "8"
    wordings: ["undo", "undo that", "take that back"]
  menu: # which
    label: More
    key: "9"
  help:
    label: Help
    key: "0"
    wordings: ["help", "what can I say"]
  repeat:
    label: Repeat
    key: "*"
    wordings: ["repeat", "repeat that", "say that again"]
  pause:
    label: Pause
    key: "/"
    wordings: ["pause", "pause the game"]
  resume:
    label: Resume
    key: "/"
    wordings: ["resume", "resume the game", "carry on"]
  more_time:
    label: More time
    key: "+"
    wordings: ["more time", "give us more time"]
  alive:
    label: Who is alive
    wordings: ["who is alive", "who is left", "who is still in"]
  time:
    label: Time left
    wordings: ["how much time is left"]
  out:
    label: Who is out
    wordings: ["who is out"]
  last_night:
    label: What happened last night
    wordings: ["what happened last night"]
  accused:
    label: Who is accused
    wordings: ["who is on trial"]
  majority:
    label: Votes needed
    wordings: ["how many votes do we need"]
  deck:
    label: Cards in play
    wordings: ["which cards are in play"]
  wolves:
    label: Wolves found
    wordings: ["how many wolves are left"]
  explain: # which card
    label: Explain a card
    wordings: ["what does the {0} do", "explain the {0}"]
  look: # who
    label: See my card again
    wordings: ["{0} wants a look", "show {0} the card"]
  leave: # who
    label: A guest leaves
    wordings: ["{0} has to leave", "{0} is leaving"]
  quit:
    label: End the game
    wordings: ["end the game", "stop the game"]
  skip_look:
    label: Skip this player
    key: "+"
    wordings: ["skip this player"]
  redeal:
    label: Deal again
    wordings: ["deal again"]
  again:
    label: Play again
    key: "1"
    wordings: ["again", "play again", "new game"]
  recap:
    label: Tell the story
    key: "2"
    wordings: ["tell the story", "recap"]
  goodbye:
    label: Finish
    key: "3"
    wordings: ["goodbye", "we are done"]
# Answers to the moderator's own questions, which need no wake word.
answers:
  yes: ["yes", "yeah", "correct", "that's right"]
  no: ["no", "nope", "wrong"]
  go: ["ready", "go on"]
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
