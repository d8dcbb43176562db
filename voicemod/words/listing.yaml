# The words with which set-up, the sheet and `voicemod roles` list cards and house rules.

groups:
  printed: The printed game
  extra: Extra cards
  own: Your own cards

# Each value has a label for a form. One that is not the default is also told in a table's summary.
rules:
  reveal:
    question: What is told of a player who goes out?
    labels: {role: Their card, team: Their side, none: Nothing}
    told: {team: "of those who go out, their side is told", none: "of those who go out, nothing is told"}
  first_night_kill:
    question: Do the wolves kill on the first night?
    labels: {true: "Yes", false: "No: they only meet"}
    told: {false: no kill on the first night}
  parity:
    question: When do the wolves win?
    labels: {false: When nobody else is left, true: As soon as they are half of the living}
    told: {true: the wolves win as soon as they are half}
  start:
    question: How does the game begin?
    labels: {night: With a night, day: With a day}
    told: {day: a day comes before the first night}
  failed_trials:
    question: How many failed trials end a day?
    labels: {1: "1", 2: "2", 3: "3", 4: "4", 5: "5", 6: "6", 7: "7", 8: "8", 9: "9"}
    told: {1: one failed trial ends a day, other: "{n} failed trials end a day"}
